import { cpdRecordPdf, type CpdRecord, type RecordPeriod } from '@vetportal/contract/cpd';
import { useApi } from '@vetportal/module-kit';
import { DownloadButton, saveFile } from '@vetportal/shared-ui/download';
import { saveSpreadsheet } from '@vetportal/shared-ui/spreadsheet';
import type { ReactNode } from 'react';
import styles from './Record.module.css';
import { recordColumns, toRecordRows } from './spreadsheet';

interface Props {
  record: CpdRecord;
  period: RecordPeriod;
  /** True while the record on screen is still that of the previously selected period. */
  isStale: boolean;
}

export function Downloads({ record, period, isStale }: Props): ReactNode {
  const api = useApi();
  const rows = toRecordRows(record);
  const disabled = isStale || rows.length === 0;
  return (
    <div className={styles.downloads}>
      <DownloadButton
        type="primary"
        disabled={disabled}
        save={async () => {
          saveFile(await api(cpdRecordPdf, { query: period }), 'cpd-record.pdf');
        }}
      >
        Record as PDF
      </DownloadButton>
      <DownloadButton
        disabled={disabled}
        save={() => saveSpreadsheet('cpd-record', recordColumns, rows)}
      >
        Spreadsheet
      </DownloadButton>
    </div>
  );
}
