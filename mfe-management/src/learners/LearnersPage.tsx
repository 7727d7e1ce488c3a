import {
  createLearnersLink,
  learnerStatuses,
  learnerStatusLabels,
  listLearners,
  type LearnersCourse,
} from '@vetportal/contract/learners';
import { useAnswer, useApi, useLogin } from '@vetportal/module-kit';
import { useParams } from '@vetportal/module-kit/router';
import { DownloadButton, saveFromUrl } from '@vetportal/shared-ui/download';
import {
  ListControls,
  ListResults,
  RowSkeletons,
  useList,
  type Filter,
} from '@vetportal/shared-ui/list';
import { parseId } from '@vetportal/shared-ui/navigation';
import { Page } from '@vetportal/shared-ui/page';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { idleDayOptions, toLearnerFilters } from './filters';
import styles from './Learners.module.css';
import { LearnersTable } from './LearnersTable';
import { RemindersPanel } from './RemindersPanel';

const fixedFilters: Filter[] = [
  { name: 'status', label: 'Status', options: [...learnerStatuses], labels: learnerStatusLabels },
  {
    name: 'idle',
    label: 'Idle for',
    options: idleDayOptions,
    labels: Object.fromEntries(idleDayOptions.map((days) => [days, `Over ${days} days`])),
  },
];

function describeCourse(course: LearnersCourse, adminCountries: readonly string[]): string {
  const [enrolled, finished] = [course.enrolled, course.finished].map((count) =>
    count.toLocaleString('en'),
  );
  const where = adminCountries.length === 1 ? ` in ${adminCountries.join()}` : '';
  return `${course.course_title} · ${enrolled} enrolled, ${finished} finished${where}`;
}

export default function LearnersPage(): ReactNode {
  const list = useList();
  const api = useApi();
  const { adminCountries = [] } = useLogin();
  const filters = toLearnerFilters(parseId(useParams().id ?? null) ?? 0, list);
  const input = { query: { page: list.page }, body: filters };
  const learners = useAnswer(listLearners, input, { keepPrevious: true });
  const { course, count = 0 } = learners.data ?? {};
  const countryFilter = { name: 'country', label: 'Country', options: [...adminCountries] };

  async function save(): Promise<void> {
    saveFromUrl((await api(createLearnersLink, { query: filters })).url);
  }

  return (
    <Page
      title="Learners"
      lead={course && describeCourse(course, adminCountries)}
      backTo="/courses"
    >
      {course && <RemindersPanel course={course} filters={filters} isFiltered={list.isFiltered} />}
      <ListControls
        list={list}
        searchPlaceholder="Search name, e-mail or registration number..."
        filters={adminCountries.length > 1 ? [...fixedFilters, countryFilter] : fixedFilters}
        actions={
          <DownloadButton disabled={count === 0} save={save}>
            Spreadsheet
          </DownloadButton>
        }
      />
      <ListResults
        list={list}
        noun="learner"
        query={learners}
        skeleton={<RowSkeletons />}
        failureTitle="Failed to fetch the learners"
        empty={{
          icon: Users,
          title: 'No learners found',
          hint: 'Vets appear here once they enrol in this course.',
        }}
      >
        {(rows) => (
          <div className={styles.results} aria-busy={learners.isPlaceholderData}>
            <LearnersTable rows={rows} />
          </div>
        )}
      </ListResults>
    </Page>
  );
}
