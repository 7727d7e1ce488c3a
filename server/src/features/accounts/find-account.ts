import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { accounts, type Account } from './tables';

export async function findAccountByEmail(db: Db, email: string): Promise<Account | undefined> {
  const [account] = await db.select().from(accounts).where(eq(accounts.email, email));
  return account;
}
