import { createCpdRecordLink, type CpdRecord, type RecordPeriod } from '@vetportal/contract/cpd';
import { useApi } from '@vetportal/module-kit';
import { DownloadButton, saveFromUrl } from '@vetportal/shared-ui/download';
import type { ReactNode } from 'react';
import styles from './Record.module.css';

interface Props {
  record: CpdRecord;
  period: RecordPeriod;
  /** True while the record on screen is still that of the previously selected period. */
  isStale: boolean;
}

export function Downloads({ record, period, isStale }: Props): ReactNode {
  const api = useApi();
  const lists = [record.certificates, record.imported_credits, record.outside_activities];
  const disabled = isStale || lists.every((entries) => entries.length === 0);

  async function save(format: 'pdf' | 'xlsx'): Promise<void> {
    saveFromUrl((await api(createCpdRecordLink, { query: { ...period, format } })).url);
  }

  return (
    <div className={styles.downloads}>
      <DownloadButton type="primary" disabled={disabled} save={() => save('pdf')}>
        Record as PDF
      </DownloadButton>
      <DownloadButton disabled={disabled} save={() => save('xlsx')}>
        Spreadsheet
      </DownloadButton>
    </div>
  );
}
