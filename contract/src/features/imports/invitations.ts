import { boolean, number, object, string, type InferType } from 'yup';
import { countries } from '../../host/countries';
import { defineCall } from '../../http/call';
import { listOf, numeric, text } from '../../http/fields';
import { newPasswordSchema } from '../accounts/credentials';
import { sendingEstimate } from '../bulk-mail/bulk-mail';

// Inviting imported members, and their answer.

/** Counted from when the mail is sent, not from when it is queued. */
export const invitationLifetimeDays = 30;

/** How long after their latest invitation a member can be reminded. */
export const reminderAfterDays = 3;

const country = string().oneOf(countries).required();

/** Whom a press of the button would write to now, and how long that would take. */
const offer = object({ recipients: numeric(), estimate: sendingEstimate.defined() }).defined();

const invitationStatus = object({
  country,
  not_invited: numeric(),
  invited: numeric(),
  joined: numeric(),
  /** Those whose invitation or reminder is queued. */
  waiting: numeric(),
  invite: offer,
  remind: offer,
});

/** How far a country's imported members have come. Suspended ones are not counted. */
export type InvitationStatus = InferType<typeof invitationStatus>;

const adminCall = { audience: 'admin', permission: 'vets.manage' } as const;

export const listInvitationStatus = defineCall({
  ...adminCall,
  method: 'GET',
  path: '/api/usermanagement/admin/member_invitations/',
  kind: 'query',
  summary: 'Count the imported members of each country who are uninvited, invited and in',
  response: listOf(invitationStatus),
});

export const inviteMembers = defineCall({
  ...adminCall,
  method: 'POST',
  path: '/api/usermanagement/admin/invite_members/',
  kind: 'mutation',
  summary: "Invite a country's imported members, or remind those who have not come in",
  body: object({
    country,
    remind: boolean().default(false),
    /** The number that the admin saw. If it has grown since, the call gets 409. */
    recipients: number().integer().min(0).max(10_000_000).optional(),
  }),
  response: object({ message: text(), recipients: numeric() }),
});

const token = string().trim().max(100).required();

export const readMemberInvitation = defineCall({
  method: 'POST',
  path: '/api/login/member_invitation/',
  kind: 'query',
  audience: 'public',
  summary: "Say whom a member's invitation is for",
  body: object({ token }),
  response: object({ email: text(), full_name: text() }),
});

export const acceptMemberInvitation = defineCall({
  method: 'POST',
  path: '/api/login/accept_member_invitation/',
  kind: 'mutation',
  audience: 'public',
  summary: 'Give an invited member a password, and log them in to accept the terms',
  body: object({ token, password: newPasswordSchema() }),
  response: object({ id_token: text() }),
});
