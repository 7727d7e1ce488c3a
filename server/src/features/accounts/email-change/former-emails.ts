import { and, eq, inArray, notExists, sql, type SQL } from 'drizzle-orm';
import { alias, type PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../../../platform/db/database';
import { accounts, formerEmails, oneTimeCodes } from '../tables';

const holders = alias(accounts, 'holders');

export const hasNoAccount = (db: Db, address: PgColumn): SQL =>
  notExists(db.select({ id: holders.id }).from(holders).where(eq(holders.email, address)));

/** For each of `addresses` that a vet has left and no one has taken, that vet's current address. */
export async function loadCurrentEmails(db: Db, addresses: string[]): Promise<Map<string, string>> {
  const rows = await db
    .select({ former: formerEmails.email, current: accounts.email })
    .from(formerEmails)
    .innerJoin(accounts, eq(accounts.id, formerEmails.accountId))
    .where(
      and(
        sql`${formerEmails.email} = any(${sql.param(addresses)}::text[])`,
        hasNoAccount(db, formerEmails.email),
      ),
    );
  return new Map(rows.map(({ former, current }) => [former, current]));
}

/** The addresses that these accounts have left or asked to move to, unless they are someone's. */
export async function loadOtherEmails(db: Db, accountIds: number[]): Promise<string[]> {
  const addresses = [];
  for (const table of [formerEmails, oneTimeCodes]) {
    const rows = await db
      .select({ email: table.email })
      .from(table)
      .where(and(inArray(table.accountId, accountIds), hasNoAccount(db, table.email)));
    addresses.push(...rows.map(({ email }) => email));
  }
  return addresses;
}
