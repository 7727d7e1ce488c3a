import { defaultRules } from '@vetportal/contract/course-rules';
import type { Attempts } from '@vetportal/contract/quiz-attempts';
import { eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { courses } from '../tables';
import { getAllowance, type Allowance } from './attempt-limits';
import { enrolments, quizAttempts, quizGrants } from './tables';

type Attempt = typeof quizAttempts.$inferSelect;

/** Where one vet stands in one quiz. */
export interface QuizStanding extends Allowance {
  used: number;
  passed: boolean;
  best: Attempt | undefined;
  latestPass: Attempt | undefined;
  /** Rises with each attempt and each grant. */
  revision: number;
}

/** A pass comes first, since a failure under a higher mark can have a better grade. */
const compareBestFirst = (a: Attempt, b: Attempt) =>
  Number(b.passed) - Number(a.passed) || b.grade - a.grade || b.id - a.id;

function groupByQuiz<Row extends { enrolmentId: number; lessonId: number }>(rows: Row[]) {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = `${row.enrolmentId} ${row.lessonId}`;
    const group = groups.get(key) ?? [];
    group.push(row);
    groups.set(key, group);
  }
  return (enrolmentId: number, lessonId: number) => groups.get(`${enrolmentId} ${lessonId}`) ?? [];
}

/** Loads these enrolments' attempts, and returns a function that gives the standing in any quiz. */
export async function loadQuizStandings(
  db: Db,
  enrolmentIds: number[],
  now: Date,
): Promise<(enrolmentId: number, lessonId: number) => QuizStanding> {
  const ruleRows = await db
    .select({ id: enrolments.id, rules: courses.rules })
    .from(enrolments)
    .innerJoin(courses, eq(courses.id, enrolments.courseId))
    .where(inArray(enrolments.id, enrolmentIds));
  const rulesByEnrolment = new Map(ruleRows.map(({ id, rules }) => [id, rules]));
  const getAttempts = groupByQuiz(
    await db
      .select()
      .from(quizAttempts)
      .where(inArray(quizAttempts.enrolmentId, enrolmentIds))
      .orderBy(quizAttempts.id),
  );
  const getGrants = groupByQuiz(
    await db.select().from(quizGrants).where(inArray(quizGrants.enrolmentId, enrolmentIds)),
  );

  return (enrolmentId, lessonId) => {
    const attempts = getAttempts(enrolmentId, lessonId);
    const grantedIndexes = getGrants(enrolmentId, lessonId).map((grant) => grant.attemptIndex);
    const rules = rulesByEnrolment.get(enrolmentId) ?? defaultRules;
    const latestPass = attempts.findLast(({ passed }) => passed);
    return {
      ...getAllowance(rules, { attempts, grantedIndexes }, now),
      used: attempts.length,
      passed: latestPass !== undefined,
      best: attempts.toSorted(compareBestFirst)[0],
      latestPass,
      revision: 1 + attempts.length + grantedIndexes.length,
    };
  };
}

export async function loadQuizStanding(
  db: Db,
  { enrolmentId, lessonId }: { enrolmentId: number; lessonId: number },
  now: Date,
): Promise<QuizStanding> {
  return (await loadQuizStandings(db, [enrolmentId], now))(enrolmentId, lessonId);
}

export function toAttemptsResponse(standing: QuizStanding): Attempts {
  return {
    attempts: standing.used,
    attempts_left: standing.left,
    next_attempt_at: standing.opensAt?.toISOString() ?? null,
    can_grant: !standing.passed && standing.left === 0,
    revision: standing.revision,
  };
}
