import * as calls from '@vetportal/contract/learners';
import { eq, sql } from 'drizzle-orm';
import { readInBatches } from '../../platform/db/batches';
import type { Db } from '../../platform/db/database';
import { fetchPage } from '../../platform/db/lists';
import { expectOne } from '../../platform/db/rows';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { createSheet, sendWorkbook } from '../../platform/spreadsheets';
import { accounts } from '../accounts';
import { enrolments } from '../courses';
import { refreshTallies } from '../dashboard';
import { countLearners, loadLearnerTotals } from './counts';
import { requireCourse } from './course';
import { loadLearnersScope, matchesFilters, type LearnerRequest } from './filters';
import { loadEnrolmentReports, loadQuizzes } from './progress';
import { getLearnerSheetColumns } from './sheet-columns';

const learnerJoin = eq(accounts.id, enrolments.accountId);
const latestFirst = sql`${enrolments.lastActiveOn} desc, ${enrolments.id} desc`;

async function loadLearners(db: Db, ids: number[], now: Date): Promise<calls.Learner[]> {
  const reports = await loadEnrolmentReports(db, ids, now);
  return reports.map(({ vet, progress }) => ({ ...vet, ...progress }));
}

/** The ids are fixed first, since activity changes the order while the file is being written. */
async function* readAllLearners(db: Db, request: LearnerRequest, now: Date) {
  const rows = await db
    .select({
      ids: sql<number[]>`coalesce(json_agg(${enrolments.id} order by ${latestFirst}), '[]')`,
    })
    .from(enrolments)
    .innerJoin(accounts, learnerJoin)
    .where(matchesFilters(request, now));
  const { ids } = expectOne(rows);
  const batches = readInBatches<number>((_, limit) => Promise.resolve(ids.splice(0, limit)));
  for await (const batch of batches) yield await loadLearners(db, batch, now);
}

export function learnerRoutes(api: Api, { db, clock, audit, downloadLinks }: Platform): void {
  const queryScope = ({
    caller,
    query,
  }: Pick<LearnerRequest, 'caller'> & { query: calls.LearnerFilters }) =>
    loadLearnersScope({ caller, body: query }, db);

  api.handle(
    calls.listLearners,
    async (request) => {
      const { caller, body, query } = request;
      const now = clock.now();
      const course = await requireCourse(db, body.course_id);
      await refreshTallies(db);
      const ids = db
        .select({ id: enrolments.id })
        .from(enrolments)
        .innerJoin(accounts, learnerJoin)
        .where(matchesFilters(request, now))
        .orderBy(latestFirst);
      const page = await fetchPage(query.page, ids, countLearners(db, request, now));
      return {
        ...page,
        results: await loadLearners(
          db,
          page.results.map(({ id }) => id),
          now,
        ),
        course: {
          course_id: body.course_id,
          course_title: course.title,
          countries: course.countries,
          ...(await loadLearnerTotals(db, body.course_id, caller.adminCountries)),
          automatic_reminder: { idle_days: course.idleDays, revision: course.reminderRevision },
        },
      };
    },
    { scope: loadLearnersScope },
  );

  api.handle(
    calls.createLearnersLink,
    async ({ caller, query }) => {
      await requireCourse(db, query.course_id);
      return downloadLinks.create(caller, calls.learnersSpreadsheet, { query });
    },
    { scope: queryScope },
  );

  api.handle(
    calls.learnersSpreadsheet,
    async ({ caller, query, reply }) => {
      const { title } = await requireCourse(db, query.course_id);
      const columns = getLearnerSheetColumns(await loadQuizzes(db, [query.course_id]));
      const actor = { ...caller, affectedCountries: caller.adminCountries };
      await audit(db, actor, 'Exported learners', title);
      const learners = readAllLearners(db, { caller, body: query }, clock.now());
      const sheet = createSheet('Learners', columns, learners);
      return sendWorkbook(reply, `learners-course-${query.course_id}`, [sheet]);
    },
    { scope: queryScope },
  );
}
