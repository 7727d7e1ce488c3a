import { join } from 'node:path';
import { createAudit, type Audit } from './audit/audit';
import { createClock, type Clock } from './clock';
import { createConverters, type Converters } from './conversions/availability';
import type { Database, Db } from './db/database';
import { createFiles, type Files } from './files/files';
import { createSigner, type Signer } from './files/signed-urls';
import { createDownloadLinks, type DownloadLinks } from './http/download-links';
import { createJobs, type Jobs } from './jobs/jobs';
import type { Log } from './log';
import { createMail, type Mail } from './mail/mail';
import { loadSharedSecret } from './secrets/secrets';
import type { Settings } from './settings';
import { createFolderStorage } from './storage/folder';
import type { Storage } from './storage/storage';
import { createIncomingFolder } from './uploads/incoming';
import { createFolderPartials } from './uploads/partials';
import { createPiecePartials } from './uploads/pieces';
import { createUploads, type Uploads } from './uploads/uploads';

/** What every feature is built on. */
export interface Platform {
  settings: Settings;
  log: Log;
  clock: Clock;
  db: Db;
  storage: Storage;
  signer: Signer;
  downloadLinks: DownloadLinks;
  files: Files;
  converters: Converters;
  uploads: Uploads;
  jobs: Jobs;
  mail: Mail;
  audit: Audit;
}

/** The `application_name` of a serving portal's PostgreSQL connections. */
export const serverApplicationName = 'vetportal';

/** Opens the database without migrating it. Each engine is imported on demand, to save memory. */
export async function connectDatabase(
  { databaseUrl, dataDir, embeddedFsync }: Settings,
  log: Log,
  name = serverApplicationName,
  statementTimeout?: number,
): Promise<Database> {
  if (databaseUrl) {
    return (await import('./db/postgres')).openPostgres(databaseUrl, log, name, statementTimeout);
  }
  return (await import('./db/embedded')).openEmbedded(dataDir, { fsync: embeddedFsync, log });
}

/** Opens the database and migrates it. */
export async function openDatabase(
  settings: Settings,
  log: Log,
  statementTimeout?: number,
): Promise<Database> {
  const database = await connectDatabase(settings, log, serverApplicationName, statementTimeout);
  await database.migrate();
  return database;
}

export async function openStorage({ s3, dataDir }: Settings): Promise<Storage> {
  return s3
    ? (await import('./storage/s3')).openS3Storage(s3)
    : createFolderStorage(join(dataDir, 'files'));
}

export async function createPlatform(
  database: Database,
  settings: Settings,
  log: Log,
  { putMailOnHold = false } = {},
): Promise<Platform> {
  const { db } = database;
  const clock = createClock();
  const jobs = createJobs(database, log);
  const storage = await openStorage(settings);
  const signer = createSigner(await loadSharedSecret(db, 'file-urls'), clock);
  const { fileSizeLimits } = settings;
  const converters = createConverters(db, settings.ffmpegPath);
  const files = createFiles({ converters, db, storage, signer, jobs, clock, log, fileSizeLimits });
  const incoming = createIncomingFolder(settings.dataDir);
  const partials = settings.s3
    ? createPiecePartials(storage, incoming)
    : createFolderPartials(incoming);
  return {
    settings,
    log,
    clock,
    db,
    storage,
    signer,
    downloadLinks: createDownloadLinks(await loadSharedSecret(db, 'download-links'), clock),
    jobs,
    files,
    converters,
    mail: createMail(db, jobs, clock, settings, log, putMailOnHold),
    uploads: createUploads({ db, files, incoming, partials, jobs, clock, log, fileSizeLimits }),
    audit: createAudit(clock),
  };
}
