import * as calls from '@vetportal/contract/evaluations';
import { hasEnded } from '@vetportal/contract/webinars-schedule';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ForbiddenError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { lockHolders, releaseAfterEvaluation } from '../certificates';
import {
  evaluationThanks,
  loadEvaluationForm,
  loadEvaluationSummary,
  saveEvaluation,
  type EvaluatedActivity,
} from '../evaluations';
import { isPublished, loadSpeakers, lockWebinar, requireWebinar } from './find-webinar';
import { loadWebinarScope } from './scope';
import { webinarAttendance, type Webinar } from './tables';

async function requireAttendedWebinar(
  db: Db,
  vetId: number,
  webinar: Webinar,
  now: Date,
): Promise<EvaluatedActivity> {
  if (!hasEnded(webinar, now))
    throw new ForbiddenError('You can evaluate a webinar once it has ended.');
  const { id, title } = webinar;
  const { webinarId, accountId, attended } = webinarAttendance;
  const hasAttended = and(eq(webinarId, id), eq(accountId, vetId), eq(attended, true));
  if ((await db.$count(webinarAttendance, hasAttended)) === 0)
    throw new ForbiddenError('You are not recorded as having attended this webinar.');
  const speakers = (await loadSpeakers(db, id)).map(({ name }) => name);
  return { kind: 'webinar', id, title, speakers };
}

export function evaluationRoutes(api: Api, { db, clock }: Platform): void {
  api.handle(calls.readWebinarEvaluation, async ({ caller, body }) => {
    const row = await requireWebinar(db, body.webinar_id, isPublished);
    const webinar = await requireAttendedWebinar(db, caller.id, row, clock.now());
    return loadEvaluationForm(db, caller.id, webinar);
  });

  api.handle(calls.submitWebinarEvaluation, async ({ tx, caller, body }) => {
    const now = clock.now();
    // Certificates are issued under the same lock, so none starts to wait for this evaluation.
    const row = await lockWebinar(tx, body.webinar_id, isPublished);
    await lockHolders(tx, [caller.id]);
    const webinar = await requireAttendedWebinar(tx, caller.id, row, now);
    await saveEvaluation(tx, caller, webinar, body, now);
    await releaseAfterEvaluation(tx, caller.id, webinar, now);
    return { message: evaluationThanks };
  });

  api.handle(
    calls.summariseWebinarEvaluations,
    ({ body, query }) => loadEvaluationSummary(db, { kind: 'webinar', id: body.webinar_id }, query),
    { scope: ({ body }) => loadWebinarScope(db, body.webinar_id) },
  );
}
