import { findAdminWithAuthenticator, removeAuthenticator } from '../features/accounts';
import type { Database } from '../platform/db/database';
import { createJobs } from '../platform/jobs/jobs';
import { createMail } from '../platform/mail/mail';
import type { Platform } from '../platform/platform';

/** Removes an admin's app, and returns whether they had one. The portal sends the mail later. */
export async function removeAuthenticatorByCommand(
  database: Database,
  { settings, clock, log, audit }: Pick<Platform, 'settings' | 'clock' | 'log' | 'audit'>,
  email: string,
  actor: { email: string },
): Promise<boolean> {
  const { db } = database;
  const admin = await findAdminWithAuthenticator(db, email);
  if (!admin) return false;
  const jobs = createJobs(database, log);
  const mail = createMail(db, jobs, clock, settings, log);
  await jobs.start({ working: false });
  try {
    return await db.transaction((tx) =>
      removeAuthenticator(tx, { mail, audit, settings }, admin, actor),
    );
  } finally {
    await jobs.stop();
    mail.close();
  }
}
