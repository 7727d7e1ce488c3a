import { cpdRecord, type CpdTotals } from '@vetportal/contract/cpd';
import { useAnswer } from '@vetportal/module-kit';
import { pluralize } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, Page } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { CertificatesPanel } from './CertificatesPanel';
import { Downloads } from './Downloads';
import { ImportedCreditsPanel } from './ImportedCreditsPanel';
import { OutsideActivitiesPanel } from './OutsideActivitiesPanel';
import { PeriodPicker } from './PeriodPicker';
import styles from './Record.module.css';
import { toRecordInput } from './RecordPage.reads';
import { Renewal } from './Renewal';
import { usePeriod } from './use-period';
import { WaitingPanel } from './WaitingPanel';

export default function RecordPage(): ReactNode {
  const [period, setPeriod] = usePeriod();
  const query = useAnswer(cpdRecord, toRecordInput(period), { keepPrevious: true });
  const isFiltered = Boolean(period.from || period.to);

  return (
    <Page
      title="My CPD record"
      lead="Your continuing professional development, added up and ready to show."
      width="reading"
    >
      <Answered query={query} skeleton={<RowSkeletons />}>
        {(record) => (
          <>
            <WaitingPanel waiting={record.waiting_certificates} />
            <Renewal status={record} />
            <div className={styles.controls}>
              <PeriodPicker record={record} period={period} onChange={setPeriod} />
              <Downloads record={record} period={period} isStale={query.isPlaceholderData} />
            </div>
            <div className={styles.record} aria-busy={query.isPlaceholderData}>
              <Totals {...record.totals} />
              <CertificatesPanel certificates={record.certificates} isFiltered={isFiltered} />
              <ImportedCreditsPanel credits={record.imported_credits} />
              <OutsideActivitiesPanel
                activities={record.outside_activities}
                today={record.today}
                isFiltered={isFiltered}
              />
            </div>
          </>
        )}
      </Answered>
    </Page>
  );
}

function Totals(totals: CpdTotals): ReactNode {
  return (
    <section className={styles.totals} aria-label="Totals">
      <p>
        <strong>{totals.certified_credit}</strong> Certified credit{' '}
        <small>from {pluralize(totals.certificates, 'certificate')}</small>
      </p>
      {totals.imported_activities > 0 && (
        <p>
          <strong>{totals.imported_credit}</strong> Imported credit{' '}
          <small>from {pluralize(totals.imported_activities, 'activity', 'activities')}</small>
        </p>
      )}
      <p>
        <strong>{totals.declared_credit}</strong> Self-declared{' '}
        <small>from {pluralize(totals.outside_activities, 'activity', 'activities')}</small>
      </p>
    </section>
  );
}
