import type { Call } from '@vetportal/contract/call';
import type { FastifyInstance } from 'fastify';
import { serveApiDocs } from './api-docs';
import { identifyCaller, identifyLinkOwner } from './features/accounts';
import { features } from './features/all';
import { identifyTeam } from './features/releases';
import { startConverting } from './platform/conversions/runner';
import { scheduleRetiredIndexCleanup } from './platform/db/retired-indexes';
import type { Feature } from './platform/feature';
import { serveFiles } from './platform/files/download';
import { serveHealth } from './platform/health';
import type { TokenResolvers } from './platform/http/access';
import { createApi } from './platform/http/api';
import { createApp } from './platform/http/app';
import { defaultTimeLimits, type TimeLimits } from './platform/http/request-limits';
import { scheduleIdempotencyKeyCleanup } from './platform/idempotency/idempotency';
import { createBufferedOutput, createLog, type Log } from './platform/log';
import { serveMetrics } from './platform/metrics';
import { createPlatform, openDatabase, type Platform } from './platform/platform';
import type { Settings } from './platform/settings';
import { serveUploads } from './platform/uploads/tus';

export interface Portal {
  app: FastifyInstance;
  platform: Platform;
  calls: readonly Call[];
  /** Lets requests and jobs in flight finish, then closes the database. */
  close(): Promise<void>;
}

export interface PortalOptions {
  /** Whether this process runs background jobs. */
  runJobs?: boolean;
  /** Whether it is a `vetportal worker`, to which the others leave the conversions. */
  isWorker?: boolean;
  /** Whether each response is validated against its schema, as it is in tests. */
  validateResponses?: boolean;
  /** Whether new mail waits for an admin instead of being sent. */
  putMailOnHold?: boolean;
  extraFeatures?: Feature[];
  log?: Log;
  timeLimits?: Partial<TimeLimits>;
}

/** Migrates the database and assembles the server, ready to listen. */
export async function openPortal(settings: Settings, options: PortalOptions = {}): Promise<Portal> {
  const {
    runJobs = true,
    isWorker = false,
    validateResponses = false,
    extraFeatures = [],
  } = options;
  const log = options.log ?? createLog(settings.logLevel, createBufferedOutput());
  const timeLimits = { ...defaultTimeLimits, ...options.timeLimits };
  const database = await openDatabase(settings, log, timeLimits.statement);
  const platform = await createPlatform(database, settings, log, options);
  const authenticators: TokenResolvers = {
    caller: (token) => identifyCaller(platform, token),
    linkOwner: (url) => identifyLinkOwner(platform, url),
    team: (token) => identifyTeam(platform, token),
  };
  const app = await createApp(platform, authenticators, timeLimits);

  await serveMetrics(app, platform);

  const allFeatures = [...features, ...extraFeatures];
  const resources = allFeatures.flatMap((feature) => feature.resources ?? []);
  const api = createApi(app, platform, { resources, validateResponses });
  for (const feature of allFeatures) feature.start(api, platform, allFeatures);
  serveFiles(app, platform);
  serveUploads(app, platform.uploads, platform.settings.fileSizeLimits);
  scheduleIdempotencyKeyCleanup(platform);
  scheduleRetiredIndexCleanup(platform);
  serveApiDocs(api, platform.settings.fileSizeLimits);
  serveHealth(app, database);

  await platform.jobs.start({ working: runJobs });
  await app.ready();
  const stopConverting = runJobs ? startConverting(platform, { isWorker }) : undefined;
  return {
    app,
    platform,
    calls: api.calls,
    async close() {
      await Promise.all([app.close(), stopConverting?.()]);
      await platform.jobs.stop();
      platform.mail.close();
      await database.close();
    },
  };
}
