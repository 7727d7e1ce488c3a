import { exportVets, type UserRow } from '@vetportal/contract/management';
import { useApi, useHost } from '@vetportal/module-kit';
import { pluralize, formatDate } from '@vetportal/shared-ui/format';
import { DownloadButton } from '@vetportal/shared-ui/download';
import { saveSpreadsheet } from '@vetportal/shared-ui/spreadsheet';
import type { ReactNode } from 'react';
import { vetColumns } from './columns';

const columns = [
  ...vetColumns,
  { field: 'registration_number', heading: 'Registration number' } as const,
].map(({ field, heading }) => ({ heading, value: (vet: UserRow) => vet[field], width: 24 }));

/** Downloads every approved vet, whatever the search and the filter show. */
export function ExportButton(): ReactNode {
  const api = useApi();
  const { alert } = useHost();

  async function save(): Promise<void> {
    const vets = await api(exportVets);
    await saveSpreadsheet(`vets-${formatDate(new Date())}`, columns, vets);
    alert({
      severity: 'success',
      message: `Exported ${pluralize(vets.length, 'vet')}`,
      seconds: 5,
    });
  }

  return (
    <DownloadButton
      save={save}
      toFailureAlert={(reason) => ({
        severity: 'warning',
        message: `Failed to exportable data. ${reason}`,
        seconds: 5,
      })}
    >
      Export
    </DownloadButton>
  );
}
