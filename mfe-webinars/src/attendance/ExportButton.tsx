import { dayjs } from '@vetportal/contract/dayjs';
import { exportAttendees, type Attendee } from '@vetportal/contract/webinars-attendance';
import { useApi } from '@vetportal/module-kit';
import { DownloadButton } from '@vetportal/shared-ui/download';
import { saveSpreadsheet, type SpreadsheetColumn } from '@vetportal/shared-ui/spreadsheet';
import type { ReactNode } from 'react';

const formatYesOrNo = (value: boolean) => (value ? 'Yes' : 'No');

const columns: SpreadsheetColumn<Attendee>[] = [
  { heading: 'Name', value: (vet) => vet.full_name, width: 30 },
  { heading: 'Email', value: (vet) => vet.email, width: 34 },
  { heading: 'Registration number', value: (vet) => vet.registration_number },
  { heading: 'Country', value: (vet) => vet.country, width: 12 },
  { heading: 'Enrolled', value: (vet) => formatYesOrNo(vet.enrolled), width: 10 },
  {
    heading: 'Pressed Join (UTC)',
    value: (vet) =>
      vet.joined_at ? dayjs.utc(vet.joined_at).format('YYYY-MM-DD HH:mm') : undefined,
  },
  { heading: 'Minutes', value: (vet) => vet.minutes, width: 10 },
  { heading: 'Attended', value: (vet) => formatYesOrNo(vet.attended), width: 10 },
  { heading: 'Corrected by hand', value: (vet) => formatYesOrNo(vet.corrected) },
];

export function ExportButton({ id }: { id: number }): ReactNode {
  const api = useApi();

  async function save(): Promise<void> {
    const attendees = await api(exportAttendees, { params: { id } });
    await saveSpreadsheet(`webinar-${id}-attendees`, columns, attendees);
  }

  return (
    <DownloadButton
      save={save}
      toFailureAlert={(message) => ({ severity: 'error', message, seconds: 5 })}
    >
      Export
    </DownloadButton>
  );
}
