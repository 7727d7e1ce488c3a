import type { VetCredits } from '@vetportal/contract/credit-report';
import { Link } from '@vetportal/module-kit/router';
import { pluralize } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import { Day } from './Day';
import styles from './Reports.module.css';

export function CreditsTable({ vets }: { vets: VetCredits[] }): ReactNode {
  return (
    <DataTable label="Credits">
      <thead>
        <tr>
          <th scope="col">Vet</th>
          <th scope="col">Registration number</th>
          <th scope="col">Country</th>
          <th scope="col">Certified credit</th>
          <th scope="col">Imported credit</th>
          <th scope="col" className={styles.wide}>
            Certificates
          </th>
        </tr>
      </thead>
      <tbody>
        {vets.map((vet) => (
          <tr key={vet.vet_id}>
            <th scope="row">
              <Link to={`/management/vets/${vet.vet_id}/learning`}>{vet.full_name}</Link>
              <span className={styles.detail}>{vet.email}</span>
            </th>
            <td data-label="Number">{vet.registration_number || '–'}</td>
            <td data-label="Country">{vet.country}</td>
            <td data-label="Certified">{vet.credit}</td>
            <td data-label="Imported">{vet.imported_credit || '–'}</td>
            <td>
              <Certificates certificates={vet.certificates} />
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

function Certificates({ certificates }: Pick<VetCredits, 'certificates'>): ReactNode {
  if (certificates.length === 0) return 'No certificate';
  return (
    <details className={styles.certificates}>
      <summary>{pluralize(certificates.length, 'certificate')}</summary>
      <ul>
        {certificates.map(({ serial_number, title, complete_date, credit }) => (
          <li key={serial_number}>
            {title}
            <span className={styles.detail}>
              <Day day={complete_date} /> · {credit ? pluralize(credit, 'credit') : 'No credit'} ·{' '}
              {serial_number}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
