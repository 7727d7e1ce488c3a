import { inArray } from 'drizzle-orm';
import type { Db } from '../db/database';
import { uploads } from './tables';

/** Forgets what these accounts were uploading, and returns the keys of the files stored for it. */
export async function deleteUploadsOf(tx: Db, senderIds: number[]): Promise<(string | null)[]> {
  const deleted = await tx.delete(uploads).where(inArray(uploads.senderId, senderIds)).returning();
  return deleted.map(({ file }) => file);
}
