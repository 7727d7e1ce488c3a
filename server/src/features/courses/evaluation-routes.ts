import * as calls from '@vetportal/contract/evaluations';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ForbiddenError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { releaseAfterEvaluation } from '../certificates';
import {
  evaluationThanks,
  loadEvaluationForm,
  loadEvaluationSummary,
  saveEvaluation,
  type EvaluatedActivity,
} from '../evaluations';
import { lockEnrolment, requireEnrolment, type EnrolmentKey } from './learning/access';
import { loadCourseScope } from './scope';
import { creators } from './tables';

async function requireFinishedCourse(db: Db, key: EnrolmentKey): Promise<EvaluatedActivity> {
  const { course, progress } = await requireEnrolment(db, key);
  if (!progress.finished)
    throw new ForbiddenError('You can evaluate a course once you have finished it.');
  const rows = await db
    .select({ name: creators.name })
    .from(creators)
    .where(eq(creators.courseId, course.id))
    .orderBy(creators.position);
  return {
    kind: 'course',
    id: course.id,
    title: course.title,
    speakers: rows.map(({ name }) => name),
  };
}

export function evaluationRoutes(api: Api, { db, clock }: Platform): void {
  api.handle(calls.readCourseEvaluation, async ({ caller, body }) => {
    const course = await requireFinishedCourse(db, { vetId: caller.id, courseId: body.course_id });
    return loadEvaluationForm(db, caller.id, course);
  });

  api.handle(calls.submitCourseEvaluation, async ({ tx, caller, body }) => {
    const now = clock.now();
    const enrolmentKey = { vetId: caller.id, courseId: body.course_id };
    await lockEnrolment(tx, enrolmentKey, now);
    const course = await requireFinishedCourse(tx, enrolmentKey);
    await saveEvaluation(tx, caller, course, body, now);
    await releaseAfterEvaluation(tx, caller.id, course, now);
    return { message: evaluationThanks };
  });

  api.handle(
    calls.summariseCourseEvaluations,
    ({ body, query }) => loadEvaluationSummary(db, { kind: 'course', id: body.course_id }, query),
    { scope: ({ body }) => loadCourseScope(db, { course: body.course_id }) },
  );
}
