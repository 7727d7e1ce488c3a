import { eq } from 'drizzle-orm';
import type { Db } from '../db/database';
import { only } from '../db/rows';
import { secrets } from './tables';
import { newToken } from './tokens';

/** A random key, made on first use and kept in the database so that every process has the same. */
export async function sharedSecret(db: Db, name: string): Promise<string> {
  const value = newToken();
  await db.insert(secrets).values({ name, value }).onConflictDoNothing();
  return only(await db.select().from(secrets).where(eq(secrets.name, name))).value;
}
