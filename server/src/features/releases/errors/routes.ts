import { getOperationName } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/releases';
import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { HOUR, MINUTE } from '../../../platform/clock';
import type { Db } from '../../../platform/db/database';
import { firstOrNotFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { toNetworkKey } from '../../../platform/rate-limits/network';
import { consume } from '../../../platform/rate-limits/rate-limits';
import { loadReleases } from '../store';
import { releases } from '../tables';
import { requirePublisher } from '../tokens';
import { loadModuleErrors } from './list';
import { loadFailedRelease, loadOccurrence, type FailureReport } from './occurrence';
import { deleteOldErrors, recordCodeFailure, recordNetworkFailure } from './record';
import { createWordReader } from './scripts';
import { deleteUsersOfRetiredReleases, isTrusted, recordUser } from './users';

/** For each approved account, and for everyone else on one network together. */
export const reportLimit = { max: 60, period: 10 * MINUTE };

export function errorRoutes(api: Api, platform: Platform): void {
  const { db, clock, jobs } = platform;
  const readWords = createWordReader(platform);

  /** Does the slow part of a report, and returns what to do in its transaction. */
  async function prepareReport(
    report: FailureReport,
    { ip, headers }: FastifyRequest,
    caller: Caller | null,
  ): Promise<(tx: Db) => Promise<void>> {
    const sender = caller && isTrusted(caller) ? `account ${caller.id}` : toNetworkKey(ip);
    const limit = { key: ['module errors', sender], ...reportLimit };
    await consume(db, clock.now(), [limit], 'Too many errors have been reported.');
    const release = await loadFailedRelease(db, report);
    if (report.cause === 'network') return (tx) => recordNetworkFailure(tx, release.id);

    const userAgent = headers['user-agent'];
    const occurrence = await loadOccurrence(db, readWords, release, report, { caller, userAgent });
    const operations = api.calls.map(getOperationName);
    return (tx) =>
      recordCodeFailure(tx, platform, { releaseId: release.id, occurrence, caller, operations });
  }

  api.handle(calls.reportFailure, {
    prepare: ({ body, request, caller }) => prepareReport(body, request, caller),
    run: ({ tx }, record) => record(tx),
  });
  api.handle(calls.reportVisitorFailure, {
    prepare: ({ body, request }) => prepareReport(body, request, null),
    run: ({ tx }, record) => record(tx),
  });

  api.handle(calls.reportUse, async ({ tx, body, caller }) => {
    const rows = await tx
      .select({ id: releases.id })
      .from(releases)
      .where(and(eq(releases.module, body.name), eq(releases.version, body.version)));
    const { id } = firstOrNotFound(rows, 'release');
    if (isTrusted(caller)) await recordUser(tx, id, caller.id);
  });

  api.handle(
    calls.listModuleErrors,
    async ({ query: { name }, request }) => {
      requirePublisher(request, [name]);
      const rows = (await loadReleases(db, name)).filter(
        ({ manifest }) => manifest.kind === 'module',
      );
      firstOrNotFound(rows, `module as ${name}`);
      return loadModuleErrors(platform, rows);
    },
    { scope: 'portal' },
  );

  jobs.every(HOUR, 'sweep-module-errors', async () => {
    await deleteOldErrors(db, clock.now());
    await deleteUsersOfRetiredReleases(db);
  });
}
