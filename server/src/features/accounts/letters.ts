import { codeLifeMinutes, recoveryLinkLifeMinutes } from '@vetportal/contract/credentials';
import type { Letter } from '../../platform/mail/letter';
import type { Settings } from '../../platform/settings';

interface Addressee {
  email: string;
  name: string;
}

function letter(
  { email, name }: Addressee,
  subject: string,
  paragraphs: string[],
  action?: Letter['action'],
): Letter {
  const greeting = name ? `Dear ${name},` : 'Hello,';
  return { to: email, subject, paragraphs: [greeting, ...paragraphs.filter(Boolean)], action };
}

const codeInstruction = (goal: string) =>
  `Enter this code on Vet Portal to ${goal}. It works once, for ${codeLifeMinutes} minutes.`;
const keepSecret = 'Share it with no one. If you did not ask for it, you can ignore this mail.';

export const signUpLetter = (to: string, code: string): Letter => ({
  to,
  subject: 'Your OTP to finish signing up',
  paragraphs: [codeInstruction('finish signing up'), keepSecret],
  code,
});

/** The email has a code, a link or both. */
export function recoveryLetter(
  to: string,
  { code, link }: { code?: string; link?: string },
): Letter {
  const paragraphs = code
    ? [codeInstruction('set a new password')]
    : ['Too many wrong OTPs have been entered for your account, so this mail has a link instead.'];
  if (link) {
    const lead = code ? 'Or use' : 'Use';
    paragraphs.push(
      `${lead} the link below. It works once, for ${recoveryLinkLifeMinutes} minutes.`,
    );
  }
  return {
    to,
    subject: `Your ${code ? 'OTP' : 'link'} to set a new password`,
    paragraphs: [...paragraphs, keepSecret],
    code,
    action: link ? { label: 'Set a new password', url: link } : undefined,
  };
}

export const passwordChangedLetter = (person: Addressee, { publicUrl }: Settings): Letter =>
  letter(
    person,
    'Your password was changed',
    [
      'Your Vet Portal password has just been changed, and you have been logged out everywhere.',
      'If that was not you, set a new password now.',
    ],
    { label: 'Set a new password', url: `${publicUrl}/recoverpass` },
  );

export const approvalLetter = (vet: Addressee, { publicUrl }: Settings): Letter =>
  letter(
    vet,
    'Your registration is approved',
    ['Welcome to Vet Portal. Courses, learning content and webinars are now open to you.'],
    { label: 'Start learning', url: `${publicUrl}/courses` },
  );

export const rejectionLetter = (vet: Addressee, { publicUrl }: Settings, reason: string): Letter =>
  letter(
    vet,
    'Your registration was not approved',
    [
      'An admin has looked at your profile, and has rejected it as it stands.',
      reason && `Reason: ${reason}`,
      'You can correct your profile and ask again.',
    ],
    { label: 'Correct your profile', url: `${publicUrl}/profile` },
  );

export const changeDecidedLetter = (
  vet: Addressee,
  { publicUrl }: Settings,
  confirmed: boolean,
): Letter =>
  letter(
    vet,
    confirmed ? 'Your profile change is confirmed' : 'Your profile change was not confirmed',
    [
      confirmed
        ? 'An admin has confirmed the change to your name, registration number or country. Certificates that you earn from now on will follow it.'
        : 'An admin has declined the change to your name, registration number or country. Your profile stays as it was.',
    ],
    { label: 'See your profile', url: `${publicUrl}/profile` },
  );

export const erasureLetter = (vet: Addressee): Letter =>
  letter(vet, 'Your account has been deleted', [
    'Your Vet Portal profile, business card, progress and certificates have been erased. Queries that you asked remain, without your name.',
  ]);

/** Without a `link`, the admin logs in by single sign-on. */
export const invitationLetter = (
  email: string,
  { publicUrl }: Settings,
  link?: { url: string; days: number },
): Letter =>
  letter(
    { email, name: '' },
    'You are invited to be an admin',
    [
      'You have been made an admin of Vet Portal.',
      link
        ? `Choose your password with this link. It works once, for ${link.days} days.`
        : "Log in with your organisation's account for this address.",
    ],
    link
      ? { label: 'Choose a password', url: link.url }
      : { label: 'Login as Admin', url: `${publicUrl}/api/login/loginpage` },
  );
