import { join } from 'node:path';
import { createAudit, type Audit } from './audit/audit';
import { createClock, type Clock } from './clock';
import type { Database, Db } from './db/database';
import { createFiles, type Files } from './files/files';
import { createSigner, type Signer } from './files/signed-urls';
import { createJobs, type Jobs } from './jobs/jobs';
import type { Log } from './log';
import { createMail, type Mail } from './mail/mail';
import { sharedSecret } from './secrets/secrets';
import type { Settings } from './settings';
import { folderStorage, type Storage } from './storage/storage';
import { incomingFolder } from './uploads/incoming';
import { createUploads, type Uploads } from './uploads/uploads';

/** What every feature is built on. */
export interface Platform {
  settings: Settings;
  log: Log;
  clock: Clock;
  db: Db;
  storage: Storage;
  signer: Signer;
  files: Files;
  uploads: Uploads;
  jobs: Jobs;
  mail: Mail;
  audit: Audit;
}

// Imported on demand: a process on PostgreSQL has no use for the embedded engine.
export async function openDatabase(settings: Settings, log: Log): Promise<Database> {
  if (settings.databaseUrl) {
    return (await import('./db/postgres')).openPostgres(settings.databaseUrl, log);
  }
  return (await import('./db/embedded')).openEmbedded(settings.dataDir);
}

export async function createPlatform(
  database: Database,
  settings: Settings,
  log: Log,
): Promise<Platform> {
  const { db } = database;
  const clock = createClock();
  const jobs = createJobs(database, log);
  const storage = folderStorage(join(settings.dataDir, 'files'));
  const signer = createSigner(await sharedSecret(db, 'file-urls'), clock);
  const files = createFiles({ db, storage, signer, jobs, clock });
  const incoming = incomingFolder(settings.dataDir);
  return {
    settings,
    log,
    clock,
    db,
    storage,
    signer,
    jobs,
    files,
    uploads: createUploads({ db, files, incoming, jobs, clock }),
    mail: createMail(db, jobs, clock, settings),
    audit: createAudit(clock),
  };
}
