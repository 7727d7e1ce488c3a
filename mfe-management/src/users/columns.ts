import type { SortableUserField } from '@vetportal/contract/management';

export interface Column {
  field: SortableUserField;
  heading: string;
  /** Longer values are truncated on screen. */
  maxChars?: number;
}

const nameColumn: Column = { field: 'full_name', heading: 'Name', maxChars: 20 };
const emailColumn: Column = { field: 'email', heading: 'Email' };

export const vetColumns: Column[] = [
  nameColumn,
  { field: 'registration_number', heading: 'Reg. no.' },
  { field: 'occupation', heading: 'Occupation' },
  { field: 'phonewithcountrycode', heading: 'Phone number' },
  emailColumn,
  { field: 'clinic_name', heading: 'Clinic name', maxChars: 15 },
  { field: 'clinic_city', heading: 'City' },
  { field: 'clinic_state', heading: 'State' },
  { field: 'clinic_pincode', heading: 'Pin code' },
  { field: 'clinic_address', heading: 'Clinic address', maxChars: 25 },
  { field: 'country', heading: 'Country' },
];
