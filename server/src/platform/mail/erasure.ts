import { open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import type { Db } from '../db/database';
import type { Settings } from '../settings';
import { isMissingFileError } from '../storage/storage';
import { isAddressedTo, unsentMail } from './tables';
import { getOutboxFolder } from './transport';

/** Deletes the waiting and the failed mail to these addresses. */
export async function deleteUnsentMail(tx: Db, addresses: string[]): Promise<void> {
  for (const address of addresses) await tx.delete(unsentMail).where(isAddressedTo(address));
}

export interface OutboxMessage {
  to: string;
  subject: string;
  writtenAt: Date;
  remove(): Promise<void>;
}

/** The headers that the portal writes are far shorter. */
const headerBytes = 4096;

/** Every message in the outbox folder, which is where mail goes without SMTP_URL. */
export async function listOutbox(settings: Settings): Promise<OutboxMessage[]> {
  const folder = getOutboxFolder(settings);
  const messages = [];
  for (const name of (await readdir(folder).catch(ignoreMissing)) ?? []) {
    const path = join(folder, name);
    const message = name.endsWith('.eml') && (await readHeaders(path).catch(ignoreMissing));
    if (message) messages.push({ ...message, remove: () => rm(path, { force: true }) });
  }
  return messages;
}

async function readHeaders(path: string): Promise<Omit<OutboxMessage, 'remove'>> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(headerBytes) });
    const { to, subject = '' } = await PostalMime.parse(buffer.subarray(0, bytesRead));
    return { to: to?.[0]?.address ?? '', subject, writtenAt: (await file.stat()).mtime };
  } finally {
    await file.close();
  }
}

function ignoreMissing(error: unknown): undefined {
  if (!isMissingFileError(error)) throw error;
}
