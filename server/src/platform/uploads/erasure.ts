import { inArray } from 'drizzle-orm';
import type { Db } from '../db/database';
import { uploads } from './tables';

/** Deletes these accounts' uploads, and returns the keys of the files stored for them. */
export async function deleteAccountUploads(
  tx: Db,
  senderIds: number[],
): Promise<(string | null)[]> {
  const deleted = await tx.delete(uploads).where(inArray(uploads.senderId, senderIds)).returning();
  return deleted.map(({ file }) => file);
}
