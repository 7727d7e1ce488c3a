import type { UserProfile } from '@vetportal/contract/management';
import { formatDay } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';
import { DataTable } from '../table/DataTable';

export const detailLabels = {
  status: 'Status',
  full_name: 'Name',
  email: 'Email',
  registration_number: 'Registration number',
  licence_expires_on: 'Renewal date',
  occupation: 'Occupation',
  country: 'Country',
  phonewithcountrycode: 'Phone number',
  clinic_name: 'Clinic name',
  clinic_address: 'Clinic address',
  clinic_city: 'City',
  clinic_state: 'State',
  clinic_pincode: 'Pin code',
  dob: 'Date of birth',
};

type Details = Partial<Pick<UserProfile, keyof typeof detailLabels>>;

export function formatDetail(details: Details, field: keyof Details): string | undefined {
  const value = details[field];
  return field === 'licence_expires_on' && value ? formatDay(value) : value;
}

/** The fields that are present in both versions and differ. */
export const getChangedDetails = (from: Details, to: Details): (keyof Details)[] =>
  (Object.keys(detailLabels) as (keyof Details)[]).filter(
    (field) => field in from && field in to && from[field] !== to[field],
  );

interface Props {
  label: string;
  from: Details;
  to: Details;
  headings: [from: string, to: string];
}

/** Two versions of a profile side by side, where they differ. */
export function ChangesTable({ label, from, to, headings }: Props): ReactNode {
  return (
    <DataTable label={label}>
      <thead>
        <tr>
          {['Detail', ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {getChangedDetails(from, to).map((field) => (
          <tr key={field}>
            <th scope="row">{detailLabels[field]}</th>
            <td data-label={headings[0]}>{formatDetail(from, field) || 'None'}</td>
            <td data-label={headings[1]}>{formatDetail(to, field) || 'None'}</td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
