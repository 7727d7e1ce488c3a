import type { Country } from '@vetportal/contract/countries';
import { otpLifetimeMinutes, recoveryLinkLifetimeMinutes } from '@vetportal/contract/credentials';
import type { Role } from '@vetportal/contract/permissions';
import type { Email, EmailDraft } from '../../platform/mail/email';
import type { Settings } from '../../platform/settings';
import type { AdminRole } from './roles';

export interface Recipient {
  email: string;
  name: string;
}

export function createEmail(
  { email, name }: Recipient,
  subject: string,
  paragraphs: string[],
  action?: Email['action'],
): Email {
  const greeting = name ? `Dear ${name},` : 'Hello,';
  return { to: email, subject, paragraphs: [greeting, ...paragraphs.filter(Boolean)], action };
}

export const formatCodeInstruction = (portalName: string, goal: string) =>
  `Enter this code on ${portalName} to ${goal}. It works once, for ${otpLifetimeMinutes} minutes.`;
export const secrecyWarning =
  'Share it with no one. If you did not ask for it, you can ignore this mail.';

export const signUpEmail =
  (to: string, code: string): EmailDraft =>
  (portalName) => ({
    to,
    subject: 'Your OTP to finish signing up',
    paragraphs: [formatCodeInstruction(portalName, 'finish signing up'), secrecyWarning],
    code,
  });

/** The email has a code, a link or both. */
export const recoveryEmail =
  (to: string, { code, link }: { code?: string; link?: string }): EmailDraft =>
  (portalName) => {
    const paragraphs = code
      ? [formatCodeInstruction(portalName, 'set a new password')]
      : [
          'Too many wrong OTPs have been entered for your account, so this mail has a link instead.',
        ];
    if (link) {
      const lead = code ? 'Or use' : 'Use';
      paragraphs.push(
        `${lead} the link below. It works once, for ${recoveryLinkLifetimeMinutes} minutes.`,
      );
    }
    return {
      to,
      subject: `Your ${code ? 'OTP' : 'link'} to set a new password`,
      paragraphs: [...paragraphs, secrecyWarning],
      code,
      action: link ? { label: 'Set a new password', url: link } : undefined,
    };
  };

export const passwordChangedEmail =
  (person: Recipient, { publicUrl }: Settings): EmailDraft =>
  (portalName) =>
    createEmail(
      person,
      'Your password was changed',
      [
        `Your ${portalName} password has just been changed, and you have been logged out everywhere.`,
        'If that was not you, set a new password now.',
      ],
      { label: 'Set a new password', url: `${publicUrl}/recoverpass` },
    );

export const approvalEmail =
  (vet: Recipient, { publicUrl }: Settings, destination: string | null): EmailDraft =>
  (portalName) =>
    createEmail(
      vet,
      'Your registration is approved',
      [
        `Welcome to ${portalName}. Courses, learning content and webinars are now open to you.`,
        destination ? 'The link below opens the page that you asked for.' : '',
      ],
      { label: 'Start learning', url: publicUrl + (destination ?? '/courses') },
    );

export const rejectionEmail = (vet: Recipient, { publicUrl }: Settings, reason: string): Email =>
  createEmail(
    vet,
    'Your registration was not approved',
    [
      'An admin has looked at your profile, and has rejected it as it stands.',
      reason && `Reason: ${reason}`,
      'You can correct your profile and ask again.',
    ],
    { label: 'Correct your profile', url: `${publicUrl}/profile` },
  );

export const changeDecidedEmail = (
  vet: Recipient,
  { publicUrl }: Settings,
  confirmed: boolean,
): Email =>
  createEmail(
    vet,
    confirmed ? 'Your profile change is confirmed' : 'Your profile change was not confirmed',
    [
      confirmed
        ? 'An admin has confirmed the change to your name, registration number or country. Certificates that you earn from now on will follow it.'
        : 'An admin has declined the change to your name, registration number or country. Your profile stays as it was.',
    ],
    { label: 'See your profile', url: `${publicUrl}/profile` },
  );

export const erasureEmailSubject = 'Your account has been deleted';

/** It has the vet's country, because the account is gone by the time that it is sent. */
export const erasureEmail =
  (vet: Recipient & { country: Country | null }): EmailDraft =>
  (portalName) => ({
    ...createEmail(vet, erasureEmailSubject, [
      `Your ${portalName} profile, business card, progress and certificates have been erased. Queries that you asked remain, without your name.`,
    ]),
    country: vet.country ?? undefined,
  });

const roleInvitations: Record<Role, { title: string; rights: string }> = {
  master: { title: 'a master admin', rights: 'You can do everything, in every country.' },
  admin: { title: 'an admin', rights: 'You manage vets, content, queries and reports there.' },
  speaker: {
    title: 'a speaker',
    rights: 'You edit the drafts that are assigned to you, and reply to queries about them.',
  },
};

function formatRoleInvitation({ role, adminCountries }: AdminRole, portalName: string): string {
  const { title, rights } = roleInvitations[role];
  const where = role === 'admin' ? ` for ${adminCountries.join(' and ')}` : '';
  return `You have been made ${title}${where} on ${portalName}. ${rights}`;
}

/** Without a `link`, the admin logs in by single sign-on. */
export const invitationEmail =
  (
    admin: Recipient,
    access: AdminRole,
    { publicUrl }: Settings,
    link?: { url: string; days: number },
  ): EmailDraft =>
  (portalName) =>
    createEmail(
      admin,
      `You are invited to be ${roleInvitations[access.role].title}`,
      [
        formatRoleInvitation(access, portalName),
        link
          ? `Choose your password with this link. It works once, for ${link.days} days.`
          : "Log in with your organisation's account for this address.",
      ],
      link
        ? { label: 'Choose a password', url: link.url }
        : { label: 'Login as Admin', url: `${publicUrl}/api/login/loginpage` },
    );
