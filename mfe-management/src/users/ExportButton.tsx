import { exportVets, type UserRow } from '@vetportal/contract/management';
import { useApi, useHost } from '@vetportal/module-kit';
import { counted, formatDate } from '@vetportal/shared-ui/format';
import { saveSpreadsheet } from '@vetportal/shared-ui/spreadsheet';
import { Button } from 'antd';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { vetColumns } from './columns';

const columns = [
  ...vetColumns,
  { field: 'registration_number', heading: 'Registration number' } as const,
].map(({ field, heading }) => ({ heading, value: (vet: UserRow) => vet[field], width: 24 }));

/** Downloads every approved vet, whatever the search and the filter show. */
export function ExportButton(): ReactNode {
  const api = useApi();
  const { alert } = useHost();
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    try {
      const vets = await api(exportVets);
      await saveSpreadsheet(`vets-${formatDate(new Date())}`, columns, vets);
      alert({
        severity: 'success',
        message: `Exported ${counted(vets.length, 'vet')}`,
        seconds: 5,
      });
    } catch (error) {
      const message = `Failed to exportable data. ${(error as Error).message}`;
      alert({ severity: 'warning', message, seconds: 5 });
    } finally {
      setBusy(false);
    }
  }

  return (
    <Button icon={<Download size={18} />} loading={busy} onClick={() => void download()}>
      Export
    </Button>
  );
}
