// Times the learners of a course that every vet has enrolled in, at 10,000 and at 100,000 vets.
import { listLearners, type LearnerFilters } from '@vetportal/contract/learners';
import type { ListScenario } from '@vetportal/test-support/api/list-scenarios';
import { surnames } from '@vetportal/test-support/seeds/seed-sql';
import type { Figure } from '../../figure';
import { withHarness, type Harness } from '../harness';
import { compareSizes } from '../latency';

const filters: Record<string, (iteration: number) => Partial<LearnerFilters>> = {
  all: () => ({}),
  finished: () => ({ status: ['finished'] }),
  'unfinished in one country': () => ({ status: ['unfinished'], country: ['Philippines'] }),
  'idle in one country': () => ({ idle_days: 30, country: ['India'] }),
  'out of attempts': () => ({ status: ['out_of_attempts'] }),
  search: (iteration) => ({ search: [surnames[(iteration * 7) % surnames.length] ?? ''] }),
};

const scenarios = Object.entries(filters).map(([label, getFilters]): ListScenario => ({
  name: `Learners, ${label}`,
  call: listLearners,
  input: (iteration) => ({ body: { course_id: 1, ...getFilters(iteration) } }),
}));

/** One vet in a hundred has failed the only attempt at the first course's quiz. */
const outOfAttemptsSql = `
  update courses set rules = rules || '{"max_attempts": 1}' where id = 1;
  insert into quiz_attempts (id, enrolment_id, lesson_id, grade, passed, submitted_at)
  select id, id, 12, 20, false, last_active_at from enrolments
  where course_id = 1 and finished_at is null and account_id % 100 = 7`;

async function* measureLearners(harness: Harness): AsyncGenerator<Figure> {
  // Each seeded vet enrols in two courses, so with only two, everyone is in both.
  const content = { courses: 2, articles: 1, queries: 2, webinars: 2 };
  const small = await harness.seed({ ...content, vets: 10_000 });
  const large = await harness.seed({ ...content, vets: 100_000 });
  for (const environment of [small, large]) {
    const client = await harness.connect(environment);
    await client.query(outOfAttemptsSql);
    await client.query('vacuum analyze quiz_attempts');
  }
  yield* compareSizes([await harness.serve(small), await harness.serve(large)], scenarios);
}

export const measure = (): AsyncGenerator<Figure> => withHarness(measureLearners);
