import { pluralize } from '@vetportal/contract/pluralize';
import type { Email } from '../../../platform/mail/email';
import type { Settings } from '../../../platform/settings';
import { createEmail, type Recipient } from '../emails';

const createNotice = (admin: Recipient, { publicUrl }: Settings, subject: string, text: string) =>
  createEmail(
    admin,
    subject,
    [text, 'If you did not do this or ask for it, tell a master admin or the operator at once.'],
    { label: 'See your authenticator app', url: `${publicUrl}/authenticator` },
  );

export const authenticatorOnEmail = (admin: Recipient, settings: Settings): Email =>
  createNotice(
    admin,
    settings,
    'Your authenticator app is on',
    'Logging in to your admin account now takes a code from the app as well as your password. Your other logins have ended.',
  );

export const authenticatorOffEmail = (admin: Recipient, settings: Settings): Email =>
  createNotice(
    admin,
    settings,
    'Your authenticator app is off',
    'Logging in to your admin account now takes only your password. Your recovery codes no longer work.',
  );

export const recoveryCodeUsedEmail = (admin: Recipient, settings: Settings, left: number): Email =>
  createNotice(
    admin,
    settings,
    'A recovery code was used',
    `A recovery code has just been used for your admin account in place of the app. That leaves ${pluralize(left, 'code')}.`,
  );

export const recoveryCodesRenewedEmail = (admin: Recipient, settings: Settings): Email =>
  createNotice(
    admin,
    settings,
    'You have new recovery codes',
    'New recovery codes have just been made for your admin account. The earlier ones no longer work.',
  );
