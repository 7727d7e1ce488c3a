import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { anonymiseAuditEntries } from '../../../platform/audit/erasure';
import { HOUR } from '../../../platform/clock';
import type { Db } from '../../../platform/db/database';
import { listReferencingColumns } from '../../../platform/db/references';
import { files as storedFiles } from '../../../platform/files/tables';
import type { Caller } from '../../../platform/http/access';
import { deleteIdempotencyKeys } from '../../../platform/idempotency/idempotency';
import { defineJob } from '../../../platform/jobs/jobs';
import { deleteUnsentMail, listOutbox } from '../../../platform/mail/erasure';
import type { Platform } from '../../../platform/platform';
import { deleteAccountUploads } from '../../../platform/uploads/erasure';
import { loadOtherEmails } from '../email-change/former-emails';
import { erasureEmail, erasureEmailSubject } from '../emails';
import { accounts, formerEmails, oneTimeCodes } from '../tables';
import { addDeletedEmails } from './deleted-emails';

/** Until when the account deletion email is retried, or kept in the outbox. */
const getErasureEmailExpiry = (writtenAt: Date) => dayjs.utc(writtenAt).add(3, 'day').toDate();

// The payload has no address, because the queue stores a job's data for days.
const eraseOutboxJob = defineJob<object>('erase-outbox');

/** Erases the non-admin accounts among `ids`, with their personal data and files. */
export async function eraseAccounts(
  tx: Db,
  { clock, mail, files, jobs, audit }: Platform,
  ids: number[],
  caller: Caller,
): Promise<void> {
  const condition = and(inArray(accounts.id, ids), ne(accounts.status, 'admin'));
  // Locked first, so that no file is added between listing theirs and deleting the rows.
  const vets = await tx.select().from(accounts).where(condition).orderBy(accounts.id).for('update');
  if (vets.length === 0) return;
  const vetIds = vets.map(({ id }) => id);
  const addresses = [...vets.map(({ email }) => email), ...(await loadOtherEmails(tx, vetIds))];

  await files.release(tx, [
    ...vets.map(({ businessCard }) => businessCard),
    ...(await loadFileKeys(tx, vetIds)),
    ...(await deleteAccountUploads(tx, vetIds)),
  ]);
  await deleteUnsentMail(tx, addresses);
  // While the accounts still exist, so that mail is withheld from members who never came in.
  for (const vet of vets) {
    await mail.queue(tx, erasureEmail(vet), { expiresAt: getErasureEmailExpiry(clock.now()) });
  }
  const self = vets.find(({ id }) => id === caller.id);
  if (self) {
    const former = await tx.select().from(formerEmails).where(eq(formerEmails.accountId, self.id));
    await addDeletedEmails(tx, [self.email, ...former.map(({ email }) => email)]);
  }
  await tx.delete(accounts).where(inArray(accounts.id, vetIds));
  await tx.delete(oneTimeCodes).where(inArray(oneTimeCodes.email, addresses));
  await tx.delete(formerEmails).where(inArray(formerEmails.email, addresses));
  await deleteIdempotencyKeys(tx, vetIds);
  await jobs.add(tx, eraseOutboxJob, {});

  for (const vet of vets) {
    const affectedCountries = vet.country ? [vet.country] : [];
    if (vet.id === caller.id)
      await audit(tx, { email: 'A vet', affectedCountries }, 'Deleted own account', '', vet.id);
    else await audit(tx, { ...caller, affectedCountries }, 'Deleted vet', '', vet.id);
  }
  await anonymiseAuditEntries(tx, vetIds);
}

/** The keys of the files that these accounts' rows refer to, in any feature's table. */
async function loadFileKeys(tx: Db, accountIds: number[]): Promise<(string | null)[]> {
  const owners = await listReferencingColumns(tx, accounts);
  const keys = [];
  for (const file of await listReferencingColumns(tx, storedFiles)) {
    for (const owner of owners.filter(({ table }) => table === file.table)) {
      const { rows } = await tx.execute<{ key: string | null }>(sql`
        select ${sql.identifier(file.column)} as key from ${sql.identifier(file.table)}
        where ${sql.identifier(owner.column)} in ${accountIds}`);
      keys.push(...rows.map(({ key }) => key));
    }
  }
  return keys;
}

/** Deletes outbox emails to any address that no account has, had or is about to get. */
async function deleteOrphanedOutboxEmails({ db, clock, settings }: Platform): Promise<void> {
  const messages = await listOutbox(settings);
  const addresses = sql.param([...new Set(messages.map(({ to }) => to))]);
  const { rows } = await db.execute<{ email: string }>(sql`
    select email from ${accounts} where email = any(${addresses}::text[])
    union select email from ${formerEmails}
    union select email from ${oneTimeCodes} where purpose in ('sign-up', 'email-change')`);
  const knownAddresses = new Set(rows.map(({ email }) => email));
  for (const message of messages) {
    const isErasureEmail =
      message.subject === erasureEmailSubject &&
      getErasureEmailExpiry(message.writtenAt) > clock.now();
    if (!knownAddresses.has(message.to) && !isErasureEmail) await message.remove();
  }
}

export function startOutboxErasure(platform: Platform): void {
  platform.jobs.work(eraseOutboxJob, () => deleteOrphanedOutboxEmails(platform));
  platform.jobs.every(HOUR, 'sweep-outbox', () => deleteOrphanedOutboxEmails(platform));
}
