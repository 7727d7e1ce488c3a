import type { SpeakerAccount } from '@vetportal/contract/speakers';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { firstOrNotFound } from '../../platform/errors';
import { accounts } from '../accounts';

const isSpeaker = and(eq(accounts.status, 'admin'), eq(accounts.role, 'speaker'));

export const speakerOrderSql = sql`fold(coalesce(nullif(${accounts.name}, ''), ${accounts.email}))`;

const selectSpeakers = (db: Db) =>
  db
    .select({ speaker_account_id: accounts.id, name: accounts.name, email: accounts.email })
    .from(accounts);

export const loadSpeakerAccounts = (db: Db): Promise<SpeakerAccount[]> =>
  selectSpeakers(db).where(isSpeaker).orderBy(speakerOrderSql);

/** The lock makes a change of role wait, so that it also removes an assignment being added. */
export async function lockSpeaker(tx: Db, id: number): Promise<SpeakerAccount> {
  const thisSpeaker = and(eq(accounts.id, id), isSpeaker);
  return firstOrNotFound(await selectSpeakers(tx).where(thisSpeaker).for('share'), 'speaker');
}
