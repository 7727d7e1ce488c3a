import { countries } from '@vetportal/contract/countries';
import {
  listOfflineAssets,
  planArticle,
  planCourse,
  planWebinar,
} from '@vetportal/contract/offline-plans';
import { defineScenario, type ListScenario } from '@vetportal/test-support/api/list-scenarios';
import { baseSeedSize } from '@vetportal/test-support/seeds/seed-sql';
import type pg from 'pg';

/** The lists of what a phone saves for offline use. They need `prepareOfflinePlans`. */
export const offlinePlanScenarios: ListScenario[] = [
  defineScenario('Offline plan: a course', planCourse, { course_id: 1 }),
  defineScenario('Offline plan: an article', planArticle, { learning_content_id: 1 }),
  defineScenario('Offline plan: a recording', planWebinar, { webinar_id: 1 }),
  defineScenario('Offline plan: the released files', listOfflineAssets),
];

/** Opens the whole of the first course, article and webinar recording to every vet who calls. */
export async function prepareOfflinePlans(database: pg.Client): Promise<void> {
  for (const table of ['courses', 'articles', 'webinars'])
    await database.query(`update ${table} set countries = $1 where id = 1`, [countries]);
  await database.query(`
    update webinars set recording = 'lesson.mp4' where id = 1;
    insert into enrolments (account_id, course_id, enrolled_at, last_active_at)
    select n, 1, now(), now() from generate_series(1, ${baseSeedSize.vets}) n on conflict do nothing;
    insert into unlocks
    select enrolments.id, chapters.id from enrolments join chapters using (course_id)
    where course_id = 1 on conflict do nothing;
    analyze;`);
}
