import type { Email } from '../../../platform/mail/email';
import type { Settings } from '../../../platform/settings';
import { createEmail, type Recipient } from '../emails';

export const suspensionEmail = (vet: Recipient, reason: string): Email =>
  createEmail(vet, 'Your account has been suspended', [
    'An admin has suspended your account, so you cannot log in for now.',
    reason && `Reason: ${reason}`,
    'Your progress and your CPD record are kept, and your certificates stay valid.',
  ]);

export const reinstatementEmail = (vet: Recipient, { publicUrl }: Settings): Email =>
  createEmail(vet, 'You can log in again', ['An admin has ended the suspension of your account.'], {
    label: 'Log in',
    url: `${publicUrl}/login`,
  });

export const correctionEmail = (
  vet: Recipient,
  { publicUrl }: Settings,
  changes: string[],
): Email =>
  createEmail(
    vet,
    'An admin has corrected your profile',
    ['These details were changed:', ...changes],
    {
      label: 'See your profile',
      url: `${publicUrl}/profile`,
    },
  );
