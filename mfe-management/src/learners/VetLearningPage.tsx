import {
  createVetLearningLink,
  learningKindLabels,
  learningKinds,
  readVetLearning,
  type LearningKind,
  type VetLearning,
} from '@vetportal/contract/vet-learning';
import { useAnswer, useApi } from '@vetportal/module-kit';
import { useParams } from '@vetportal/module-kit/router';
import { DownloadButton, saveFromUrl } from '@vetportal/shared-ui/download';
import { pluralize } from '@vetportal/shared-ui/format';
import { ListControls, RowSkeletons, useList } from '@vetportal/shared-ui/list';
import { parseId } from '@vetportal/shared-ui/navigation';
import { Answered, Page } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { toLearningFilters } from './filters';
import styles from './Learners.module.css';
import { CertificatesTable, CoursesTable, ImportedTable, WebinarsTable } from './LearningTables';

const kindFilter = {
  name: 'kind',
  label: 'Show',
  options: [...learningKinds],
  labels: learningKindLabels,
};

const describeVet = ({ full_name, email, registration_number, country }: VetLearning['vet']) =>
  [full_name, email, registration_number, country].filter(Boolean).join(' · ');

/** Each kind's table, or false if it would have no rows. */
function renderTables(learning: VetLearning): Record<LearningKind, ReactNode> {
  const { courses, webinars, certificates, waiting_certificates: waiting } = learning;
  return {
    course: courses.length > 0 && <CoursesTable {...learning} />,
    webinar: webinars.length > 0 && <WebinarsTable webinars={webinars} />,
    certificate: certificates.length + waiting.length > 0 && <CertificatesTable {...learning} />,
    imported: learning.imported_credits.length > 0 && <ImportedTable {...learning} />,
  };
}

export default function VetLearningPage(): ReactNode {
  const list = useList();
  const api = useApi();
  const filters = toLearningFilters(parseId(useParams().id ?? null) ?? 0, list);
  const query = useAnswer(readVetLearning, { query: filters }, { keepPrevious: true });
  const kinds = filters.kind.length > 0 ? filters.kind : learningKinds;

  async function save(): Promise<void> {
    saveFromUrl((await api(createVetLearningLink, { query: filters })).url);
  }

  return (
    <Page
      title="Learning and certificates"
      lead={query.data && describeVet(query.data.vet)}
      backTo="/management"
    >
      <ListControls
        list={list}
        searchPlaceholder="Search titles..."
        periodLabel="Period"
        customRange
        filters={[kindFilter]}
        actions={
          <DownloadButton disabled={!query.data} save={save}>
            Spreadsheet
          </DownloadButton>
        }
      />
      <Answered
        query={query}
        missingTitle="This vet's account no longer exists"
        wayOn={{ label: 'See all vets', to: '/management' }}
        skeleton={<RowSkeletons />}
      >
        {(learning) => {
          const tables = renderTables(learning);
          return (
            <div className={styles.learning} aria-busy={query.isPlaceholderData}>
              <Totals {...learning.totals} />
              {kinds.map((kind) => (
                <section key={kind}>
                  <h2>{learningKindLabels[kind]}</h2>
                  {tables[kind] || (
                    <p className={styles.total}>{list.isFiltered ? 'None that match.' : 'None.'}</p>
                  )}
                </section>
              ))}
            </div>
          );
        }}
      </Answered>
    </Page>
  );
}

function Totals(totals: VetLearning['totals']): ReactNode {
  const figures = [
    ['Certified', totals.certified_credit, pluralize(totals.certificates, 'valid certificate')],
    [
      'Imported',
      totals.imported_credit,
      pluralize(totals.imported_activities, 'activity', 'activities'),
    ],
  ] as const;
  return (
    <section className={styles.totals} aria-label="Credit in the period">
      {figures.map(([label, credit, source]) => (
        <p key={label}>
          <strong>{credit}</strong> {label} credit <small>from {source}</small>
        </p>
      ))}
    </section>
  );
}
