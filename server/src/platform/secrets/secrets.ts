import { eq } from 'drizzle-orm';
import type { Db } from '../db/database';
import { expectOne } from '../db/rows';
import { secrets } from './tables';
import { createToken } from './tokens';

/** A random key, made on first use and kept in the database so that every process has the same. */
export async function loadSharedSecret(db: Db, name: string): Promise<string> {
  const value = createToken();
  await db.insert(secrets).values({ name, value }).onConflictDoNothing();
  return expectOne(await db.select().from(secrets).where(eq(secrets.name, name))).value;
}
