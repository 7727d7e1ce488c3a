import { activityKinds } from '@vetportal/contract/certificates';
import {
  completionReport,
  createCompletionReportLink,
  type CompletionFilters,
} from '@vetportal/contract/completion-report';
import { useAnswer, useApi } from '@vetportal/module-kit';
import { Navigate, useParams } from '@vetportal/module-kit/router';
import { DownloadButton, saveFromUrl } from '@vetportal/shared-ui/download';
import { EvaluationSummaryView } from '@vetportal/shared-ui/evaluation-summary';
import { ListResults, useList } from '@vetportal/shared-ui/list';
import { parseId } from '@vetportal/shared-ui/navigation';
import { Answered, Page, Panel } from '@vetportal/shared-ui/page';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Figures, toHeadCountFigure } from './Figures';
import { ProgrammePanel } from './ProgrammePanel';
import { getReportFilters, ReportFilterForm } from './ReportFilterForm';
import styles from './Reports.module.css';
import { RosterTable } from './RosterTable';

const reportsPath = '/management?tab=reports';

export default function CompletionReportPage(): ReactNode {
  const params = useParams();
  const kind = activityKinds.find((each) => each === params.kind);
  const id = parseId(params.id ?? null);
  if (!kind || id === null) return <Navigate to={reportsPath} replace />;
  return <CompletionReport key={`${kind} ${id}`} kind={kind} activity_id={id} />;
}

function CompletionReport(activity: Pick<CompletionFilters, 'kind' | 'activity_id'>): ReactNode {
  const api = useApi();
  const list = useList();
  const query = { ...activity, ...getReportFilters(list) };
  const report = useAnswer(
    completionReport,
    { query: { ...query, page: list.page } },
    { keepPrevious: true },
  );

  async function save(format: 'pdf' | 'xlsx'): Promise<void> {
    saveFromUrl((await api(createCompletionReportLink, { query: { ...query, format } })).url);
  }

  return (
    <Page
      title="Completion report"
      lead={report.data?.summary.programme.title}
      breadcrumb={[{ label: 'Reports', to: reportsPath }, { label: 'Completion report' }]}
      actions={
        <>
          <DownloadButton type="primary" disabled={!report.data} save={() => save('pdf')}>
            Report as PDF
          </DownloadButton>
          <DownloadButton disabled={!report.data} save={() => save('xlsx')}>
            Spreadsheet
          </DownloadButton>
        </>
      }
    >
      <Panel>
        <ReportFilterForm list={list} />
      </Panel>
      <Answered
        query={report}
        missingTitle="There is no such course or webinar"
        wayOn={{ label: 'See all reports', to: '/management?tab=reports' }}
      >
        {({ summary }) => (
          <>
            <Figures
              figures={[
                toHeadCountFigure(summary),
                {
                  label: 'Certificates waiting',
                  value: summary.waiting,
                  note:
                    summary.waiting > 0 &&
                    'For an evaluation or licence details. Not in the head count',
                },
              ]}
            />
            <Panel title="Roster">
              <ListResults
                list={list}
                noun="participant"
                query={report}
                empty={{
                  icon: Users,
                  compact: true,
                  title: 'No one to list',
                  hint: 'A vet is listed here once they have a valid certificate.',
                }}
              >
                {(roster) => <RosterTable roster={roster} />}
              </ListResults>
            </Panel>
            <ProgrammePanel summary={summary} />
            <Panel title="Evaluation">
              <p className={styles.soft}>
                From vets of any country
                {activity.kind === 'course'
                  ? ', counted by calendar month.'
                  : ', whenever they were sent.'}
              </p>
              <EvaluationSummaryView summary={summary.evaluation} kind={activity.kind} />
            </Panel>
          </>
        )}
      </Answered>
    </Page>
  );
}
