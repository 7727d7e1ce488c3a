import { createCreditReportLink, creditReport } from '@vetportal/contract/credit-report';
import { useAnswer, useApi } from '@vetportal/module-kit';
import { DownloadButton, saveFromUrl } from '@vetportal/shared-ui/download';
import { ListResults, RowSkeletons, SearchBox, useList } from '@vetportal/shared-ui/list';
import { Page, Panel } from '@vetportal/shared-ui/page';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { CreditsTable } from './CreditsTable';
import { Figures, toHeadCountFigure } from './Figures';
import { getReportFilters, ReportFilterForm } from './ReportFilterForm';

export default function CreditReportPage(): ReactNode {
  const api = useApi();
  const list = useList();
  const query = { ...getReportFilters(list), search: list.search };
  const report = useAnswer(
    creditReport,
    { query: { ...query, page: list.page } },
    { keepPrevious: true },
  );
  const totals = report.data?.totals;

  async function save(): Promise<void> {
    saveFromUrl((await api(createCreditReportLink, { query })).url);
  }

  return (
    <Page
      title="Credit report"
      lead="Only valid certificates count. Imported credit is totalled apart."
      breadcrumb={[{ label: 'Reports', to: '/management?tab=reports' }, { label: 'Credit report' }]}
      actions={
        <DownloadButton type="primary" save={save}>
          Spreadsheet
        </DownloadButton>
      }
    >
      <Panel>
        <ReportFilterForm list={list} />
      </Panel>
      {totals && (
        <Figures
          figures={[
            toHeadCountFigure(totals),
            { label: 'Certificates', value: totals.certificates },
            { label: 'Certified credit', value: totals.credit },
            { label: 'Imported credit', value: totals.imported_credit },
          ]}
        />
      )}
      <SearchBox
        placeholder="Search name, e-mail or registration number..."
        value={list.search.join(' ')}
        onSearch={list.setSearch}
      />
      <ListResults
        list={list}
        noun="vet"
        query={report}
        skeleton={<RowSkeletons />}
        empty={{
          icon: Award,
          title: 'No credits',
          hint: 'A vet is listed here once they have a certificate or imported credit.',
        }}
      >
        {(vets) => <CreditsTable vets={vets} />}
      </ListResults>
    </Page>
  );
}
