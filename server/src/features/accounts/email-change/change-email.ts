import { eq, inArray, or } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { withDuplicateError } from '../../../platform/db/rows';
import { firstOrNotFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import { readdressUnsentMail } from '../../../platform/mail/readdress';
import type { Platform } from '../../../platform/platform';
import { loadOrganisation } from '../../organisation';
import { isNewMember } from '../new-members/new-members';
import { accounts, formerEmails, knownNetworks, oneTimeCodes, oneTimeTokens } from '../tables';
import { emailChangedEmail } from './emails';

interface EmailChange {
  accountId: number;
  /** Trimmed, in lower case. */
  email: string;
  /** The vet, or an admin. */
  actor: Pick<Caller, 'id' | 'email'>;
}

/** Changes a vet's address and all that is keyed by it, audits that, and tells the old address. */
export async function changeAccountEmail(
  tx: Db,
  { clock, mail, audit }: Platform,
  { accountId, email, actor }: EmailChange,
): Promise<void> {
  const isThisAccount = eq(accounts.id, accountId);
  const vet = firstOrNotFound(
    await tx.select().from(accounts).where(isThisAccount).for('update'),
    'vet',
  );
  if (vet.email === email) return;
  // The new address has had no invitation, and a stranger at the old one may have set the password.
  const freshStart = isNewMember(vet) ? { invitedAt: null, passwordHash: null } : undefined;
  await withDuplicateError(
    tx
      .update(accounts)
      .set({ email, ...freshStart, revision: vet.revision + 1 })
      .where(isThisAccount),
    'email',
    'Another account has this address.',
  );

  // Whoever reads the old mailbox must have no way in.
  await tx.delete(oneTimeTokens).where(eq(oneTimeTokens.accountId, accountId));
  await tx
    .delete(oneTimeCodes)
    .where(
      or(inArray(oneTimeCodes.email, [vet.email, email]), eq(oneTimeCodes.accountId, accountId)),
    );
  // Their keys are hashes of the old address.
  await tx.delete(knownNetworks).where(eq(knownNetworks.accountId, accountId));
  await tx.delete(formerEmails).where(inArray(formerEmails.email, [vet.email, email]));
  await tx.insert(formerEmails).values({ email: vet.email, accountId, changedAt: clock.now() });
  await readdressUnsentMail(tx, vet.email, email);

  const isByAdmin = actor.id !== accountId;
  const { contactAddress } = await loadOrganisation(tx);
  await mail.queue(tx, emailChangedEmail(vet, isByAdmin, contactAddress));
  // Erasure blanks an entry's subject but not its actor, so a vet is never named as the actor.
  const auditActor = {
    email: isByAdmin ? actor.email : 'A vet',
    affectedCountries: vet.country ? [vet.country] : [],
  };
  await audit(tx, auditActor, 'Changed e-mail address', `${vet.email} to ${email}`, accountId);
}
