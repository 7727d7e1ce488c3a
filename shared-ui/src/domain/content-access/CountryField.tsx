import { countries } from '@vetportal/contract/countries';
import { useCan } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { CheckboxGroupField, useField } from '../../primitives/form';
import { useManagesCountries } from './use-manages-countries';

/** Where content is offered. An admin chooses among their own countries, and a speaker only sees. */
export function CountryField({ name }: { name: string }): ReactNode {
  const [{ value }] = useField<string[]>(name);
  const canChange = useCan('content.manage');
  const managesCountries = useManagesCountries();
  return (
    <CheckboxGroupField
      name={name}
      label="Country"
      options={countries.filter((each) => managesCountries([each]) || value.includes(each))}
      disabled={!canChange}
      hint={!canChange && 'Only an admin can change this.'}
    />
  );
}
