import { createAudit } from '../platform/audit/audit';
import { createClock } from '../platform/clock';
import type { Database } from '../platform/db/database';
import { createLog } from '../platform/log';
import { openDatabase, type Platform } from '../platform/platform';
import type { Settings } from '../platform/settings';
import { explainFolderInUse } from './folder-in-use';

/** Who the audit log says did it. */
export const commandLineActor = { email: 'command line' };

type CommandPlatform = Pick<Platform, 'settings' | 'clock' | 'log' | 'audit'>;

/** Opens the database for an `admin` command. `advice` is shown if a running portal has it open. */
export async function withDatabase(
  settings: Settings,
  advice: string,
  run: (database: Database, platform: CommandPlatform) => Promise<void>,
): Promise<void> {
  const clock = createClock();
  const log = createLog(settings.logLevel);
  const database = await openDatabase(settings, log).catch(explainFolderInUse(settings, advice));
  try {
    await run(database, { settings, clock, log, audit: createAudit(clock) });
  } finally {
    await database.close();
  }
}
