import { inArray } from 'drizzle-orm';
import { formatLongDay } from '../../../platform/days';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import { accounts, findDeletedEmails, loadCurrentEmails, type AccountStatus } from '../../accounts';
import { forEachBatch } from '../batches';
import type { ImportPlan, PreviewColumns } from '../import-plan';
import { noteOnRow, skipRow } from '../sheet/parsed-sheet';
import type { Member } from './member-row';
import type { MemberEntry } from './member-sheet';

export type PlannedMember = Member & { line: number };

const notesByStatus: Partial<Record<AccountStatus, string>> = {
  pending: 'has signed up, and waits under Pending Users. Approve them there.',
  rejected: 'has signed up, and was rejected. You can approve them under Pending Users.',
  suspended: 'is a suspended member, and stays suspended.',
};

/** An address that has only begun a sign-up counts as new, since its owner has entered no details. */
export async function planMembers(
  db: Db,
  { adminCountries }: Caller,
  entries: MemberEntry[],
): Promise<ImportPlan<PlannedMember>> {
  const plan: ImportPlan<PlannedMember> = { rows: [], existing: 0, problems: [] };
  await forEachBatch(entries, 1000, async (batch) => {
    const addresses = batch.map(({ member }) => member.email);
    // A member who has changed their address must not get a second account under the old one.
    const currentEmails = await loadCurrentEmails(db, addresses);
    const found = await db
      .select({ email: accounts.email, status: accounts.status, country: accounts.country })
      .from(accounts)
      .where(inArray(accounts.email, [...addresses, ...currentEmails.values()]));
    const byEmail = new Map(found.map((account) => [account.email, account]));
    const deleted = await findDeletedEmails(db, addresses);

    for (const { line, member, notes } of batch) {
      const account = byEmail.get(currentEmails.get(member.email) ?? member.email);
      if (!adminCountries.includes(member.country)) {
        plan.problems.push(skipRow(line, `You are not an admin of ${member.country}`));
      } else if (!account && deleted.has(member.email)) {
        const reason = `${member.email} has deleted their account, and only they can sign up again`;
        plan.problems.push(skipRow(line, reason));
      } else if (!account || account.status === 'incomplete') {
        plan.rows.push({ ...member, line });
        plan.problems.push(...notes.map((note) => noteOnRow(line, note)));
      } else if (account.status === 'admin') {
        const reason = `${member.email} is an admin's address, so this member needs another`;
        plan.problems.push(skipRow(line, reason));
      } else {
        plan.existing += 1;
        // Of another country's vet, the admin learns only what Sign Up tells anyone.
        const isOwn = account.country !== null && adminCountries.includes(account.country);
        const note = isOwn && notesByStatus[account.status];
        if (note) plan.problems.push(noteOnRow(line, `${member.email} ${note}`));
        if (isOwn && account.email !== member.email) {
          plan.problems.push(
            noteOnRow(line, `${member.email} is an earlier address of ${account.email}`),
          );
        }
      }
    }
  });
  return plan;
}

export const memberPreviewColumns: PreviewColumns<PlannedMember> = {
  Name: (member) => member.name,
  Email: (member) => member.email,
  Country: (member) => member.country,
  Mobile: (member) => member.phone,
  'Reg. no.': (member) => member.registrationNumber,
  Renews: (member) => member.licenceExpiresOn && formatLongDay(member.licenceExpiresOn),
  Occupation: (member) => member.occupation,
  Born: (member) => member.dateOfBirth && formatLongDay(member.dateOfBirth),
  Clinic: (member) => member.clinicName,
  Address: (member) => member.address,
  City: (member) => member.city,
  State: (member) => (member.country === 'India' ? member.state : ''),
  'Pin code': (member) => (member.country === 'India' ? member.pinCode : ''),
};
