import type { RosterEntry } from '@vetportal/contract/completion-report';
import { Link } from '@vetportal/module-kit/router';
import type { ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import { Day } from './Day';

export function RosterTable({ roster }: { roster: RosterEntry[] }): ReactNode {
  return (
    <DataTable label="Roster">
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Registration number</th>
          <th scope="col">Licence expiry</th>
          <th scope="col">Country</th>
          <th scope="col">Completed</th>
          <th scope="col">Credit</th>
          <th scope="col">Certificate</th>
        </tr>
      </thead>
      <tbody>
        {roster.map(({ vet_id: id, full_name: name, ...entry }) => (
          <tr key={entry.serial_number}>
            <th scope="row">
              {id === null ? name : <Link to={`/management/vets/${id}/learning`}>{name}</Link>}
            </th>
            <td data-label="Number">{entry.registration_number || '–'}</td>
            <td data-label="Expiry">
              <Day day={entry.licence_expires_on} />
            </td>
            <td data-label="Country">{entry.country}</td>
            <td data-label="Completed">
              <Day day={entry.complete_date} />
            </td>
            <td data-label="Credit">
              {entry.withheld_credit ? 'Already earned' : (entry.credit ?? '–')}
            </td>
            <td data-label="Certificate">{entry.serial_number}</td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
