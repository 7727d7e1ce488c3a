import { invitationLifetimeDays } from '@vetportal/contract/member-invitations';
import { and, eq, sql } from 'drizzle-orm';
import { accounts, isNewMemberSql, issueInvitationLink } from '../../accounts';
import type { BulkMailKind } from '../../bulk-mail';

/** Invitations and reminders are one kind, so that a member never has both waiting. */
export const invitationMail: BulkMailKind = {
  name: 'member-invitation',
  isEligible: sql`${accounts.status} = 'approved' and ${isNewMemberSql}`,
  oncePerVet: true,
  async compose(tx, { vet, portalName }, platform) {
    return {
      subject: `Your ${portalName} account is ready`,
      paragraphs: [
        `Dear ${vet.name},`,
        `Your association has added you to ${portalName}, where you can take courses, join webinars and keep your CPD record. You are already approved.`,
        `To come in, choose a password, accept the terms and fill in any details that are missing. This link works once, for ${invitationLifetimeDays} days. After that, use Forgot Password on the login page.`,
      ],
      action: { label: 'Choose a password', url: await issueInvitationLink(tx, platform, vet.id) },
    };
  },
  async undo(tx, { id, email, invitedAt }) {
    const isUnchanged = and(eq(accounts.id, id), eq(accounts.email, email));
    await tx.update(accounts).set({ invitedAt }).where(isUnchanged);
  },
};
