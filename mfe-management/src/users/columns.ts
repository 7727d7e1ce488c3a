import type { UserField } from '@vetportal/contract/management';

export interface Column {
  field: UserField;
  heading: string;
  /** Longer values are truncated on screen. */
  cut?: number;
}

const name: Column = { field: 'full_name', heading: 'Name', cut: 20 };
const email: Column = { field: 'email', heading: 'Email' };

export const vetColumns: Column[] = [
  name,
  { field: 'occupation', heading: 'Occupation' },
  { field: 'phonewithcountrycode', heading: 'Phone number' },
  email,
  { field: 'clinic_name', heading: 'Clinic name', cut: 15 },
  { field: 'clinic_city', heading: 'City' },
  { field: 'clinic_state', heading: 'State' },
  { field: 'clinic_pincode', heading: 'Pin code' },
  { field: 'clinic_address', heading: 'Clinic address', cut: 25 },
  { field: 'country', heading: 'Country' },
];

/** An admin has no profile, so the other columns would always be empty. */
export const adminColumns: Column[] = [name, email, { field: 'date_added', heading: 'Added' }];
