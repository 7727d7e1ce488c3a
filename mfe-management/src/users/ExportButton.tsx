import { exportVets, membershipLabels, type UserRow } from '@vetportal/contract/management';
import { useApi, useHost } from '@vetportal/module-kit';
import { pluralize, formatDate } from '@vetportal/shared-ui/format';
import { DownloadButton } from '@vetportal/shared-ui/download';
import type { List } from '@vetportal/shared-ui/list';
import { saveSpreadsheet } from '@vetportal/shared-ui/spreadsheet';
import type { ReactNode } from 'react';
import { toVetFilters } from '../ManagementPage.reads';
import { vetColumns } from './columns';

const columns = [
  ...[
    ...vetColumns.filter(({ field }) => field !== 'registration_number'),
    { field: 'registration_number', heading: 'Registration number' } as const,
  ].map(({ field, heading }) => ({ heading, value: (vet: UserRow) => vet[field], width: 24 })),
  { heading: 'Membership', value: (vet: UserRow) => membershipLabels[vet.membership], width: 24 },
  { heading: 'Renewal date', value: (vet: UserRow) => vet.licence_expires_on, width: 24 },
];

/** Downloads the vets who match the list's search and filters, from all its pages. */
export function ExportButton({ list }: { list: List }): ReactNode {
  const api = useApi();
  const { alert } = useHost();

  async function save(): Promise<void> {
    const vets = await api(exportVets, { query: { ...toVetFilters(list), ...list.period } });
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
        message: `Failed to fetch exportable data. ${reason}`,
        seconds: 5,
      })}
    >
      Export
    </DownloadButton>
  );
}
