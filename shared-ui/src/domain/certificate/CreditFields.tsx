import { maxAccreditationLength, type Credit } from '@vetportal/contract/credit';
import type { ReactNode } from 'react';
import { FieldRow, TextField } from '../../primitives/form';

/** The initial values of `CreditFields`: the saved ones, or else empty. */
export function toCreditFormValues(saved?: Credit): Record<keyof Credit, string> {
  return {
    credit: String(saved?.credit ?? ''),
    accreditation_number: saved?.accreditation_number ?? '',
  };
}

/** For a form whose schema has `creditFields`. */
export function CreditFields(): ReactNode {
  return (
    <FieldRow>
      <TextField
        name="credit"
        label="CPD credit"
        hint="Printed on the certificate, and added to the vet's CPD record"
        inputMode="decimal"
        autoComplete="off"
        optional
      />
      <TextField
        name="accreditation_number"
        label="Accreditation number"
        maxLength={maxAccreditationLength}
        autoComplete="off"
        optional
      />
    </FieldRow>
  );
}
