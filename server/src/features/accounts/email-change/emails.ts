import type { Email, EmailDraft } from '../../../platform/mail/email';
import { createEmail, formatCodeInstruction, secrecyWarning, type Recipient } from '../emails';

export const emailChangeCodeEmail =
  (to: string, code: string): EmailDraft =>
  (portalName) => ({
    to,
    subject: 'Your OTP to change your e-mail address',
    paragraphs: [
      formatCodeInstruction(portalName, 'make this the address of your account'),
      secrecyWarning,
    ],
    code,
  });

export const addressTakenEmail = (to: string): Email => ({
  to,
  subject: 'This address already has an account',
  paragraphs: [
    'Someone asked to move their account to this address. It already has an account, so nothing has changed.',
    'If that was you, choose another address. If not, you can ignore this mail.',
  ],
});

/** It leaves out the new address, because a mistyped old one may be a stranger's. */
export const emailChangedEmail = (vet: Recipient, isByAdmin: boolean, contact: string): Email =>
  createEmail(vet, 'Your e-mail address was changed', [
    `${isByAdmin ? 'An admin has changed the address of your account' : 'The address of your account has just been changed'}. Log in with the new one from now on. This address will get no more mail.`,
    `If you did not expect this, contact ${contact || 'an admin'} at once.`,
  ]);
