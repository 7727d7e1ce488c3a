import type { ResponseOf } from '@vetportal/contract/call';
import type { readFirstSteps } from '@vetportal/contract/dashboard';
import type { Host } from '@vetportal/contract/host';
import type { Permission } from '@vetportal/contract/permissions';

interface Step {
  key: Exclude<keyof ResponseOf<typeof readFirstSteps>, 'hidden'>;
  title: string;
  hint: string;
  to: string;
  permission?: Permission;
  needsPassword?: boolean;
}

// Members are invited late, so that they find their record and something to learn.
const steps: Step[] = [
  {
    key: 'branding',
    title: 'Give the portal your name and logo',
    hint: 'They show in the top bar, in mail and on new certificates.',
    to: '/management?tab=branding',
    permission: 'settings.manage',
  },
  {
    key: 'organisation',
    title: 'Name your organisation',
    hint: 'Give an address where vets can reach you, and read the privacy terms they will accept.',
    to: '/management?tab=settings',
    permission: 'settings.manage',
  },
  {
    key: 'authenticator',
    title: 'Set up an authenticator app',
    hint: "A stolen password then does not open your members' details.",
    to: '/authenticator',
    needsPassword: true,
  },
  {
    key: 'colleagues',
    title: 'Invite your colleagues',
    hint: 'Each is a master admin, the admin of a country, or a speaker.',
    to: '/management?tab=admin',
    permission: 'admins.manage',
  },
  {
    key: 'category',
    title: 'Create a category',
    hint: 'Every course, article and webinar is filed under one.',
    to: '/management?tab=categories',
    permission: 'content.manage',
  },
  {
    key: 'content',
    title: 'Publish something',
    hint: 'Start with a course. An article or a webinar counts too.',
    to: '/newCourse',
    permission: 'content.manage',
  },
  {
    key: 'public_pages',
    title: 'Turn on public pages',
    hint: 'A shared link then shows what a course, webinar or article is about, before any login.',
    to: '/management?tab=settings',
    permission: 'settings.manage',
  },
  {
    key: 'members',
    title: 'Import your members',
    hint: 'From an Excel or CSV file. No one is mailed yet.',
    to: '/management?tab=import',
    permission: 'vets.manage',
  },
  {
    key: 'credits',
    title: 'Import their past credits',
    hint: "Then no member's CPD record starts at zero.",
    to: '/management?tab=import',
    permission: 'vets.manage',
  },
  {
    key: 'invitations',
    title: 'Invite your members',
    hint: 'Each gets a link to set a password.',
    to: '/management?tab=import',
    permission: 'vets.manage',
  },
  {
    key: 'vet',
    title: 'Approve your first vet',
    hint: "Share this portal's address. Vets sign up, then wait for you. An imported member counts too.",
    to: '/management?tab=pending',
    permission: 'vets.manage',
  },
  {
    key: 'announcement',
    title: 'Send your first announcement',
    hint: 'Tell your vets what there is to learn.',
    to: '/management?tab=announcements',
    permission: 'announcements.send',
  },
];

/** The steps that this admin can take. */
export const listSteps = ({ login, permissions = [] }: Host): Step[] =>
  steps.filter(
    ({ permission, needsPassword }) =>
      (!permission || permissions.includes(permission)) && !(needsPassword && login.singleSignOn),
  );
