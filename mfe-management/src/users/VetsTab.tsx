import { occupations } from '@vetportal/contract/accounts';
import { indianStates } from '@vetportal/contract/indian-states';
import { membershipLabels } from '@vetportal/contract/management';
import { useLogin } from '@vetportal/module-kit';
import { useList, type Filter } from '@vetportal/shared-ui/list';
import { Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExportButton } from './ExportButton';
import { UserList } from './UserList';

export default function VetsTab(): ReactNode {
  const list = useList();
  const { adminCountries = [] } = useLogin();
  const filters: Filter[] = [
    ...(adminCountries.length > 1
      ? [{ name: 'country', label: 'Country', options: [...adminCountries] }]
      : []),
    { name: 'occupation', label: 'Occupation', options: [...occupations] },
    // A profile in the Philippines has no state.
    ...(adminCountries.includes('India')
      ? [{ name: 'state', label: 'State', options: [...indianStates] }]
      : []),
    {
      name: 'membership',
      label: 'Membership',
      options: Object.keys(membershipLabels),
      labels: membershipLabels,
    },
  ];
  return (
    <UserList
      status="Vet"
      list={list}
      filters={filters}
      decisions={['delete', 'suspend', 'reinstate']}
      actions={<ExportButton list={list} />}
      empty={{
        icon: Stethoscope,
        title: 'No data found',
        hint: 'Vets appear here once you import them, or approve them under Pending Users.',
      }}
    />
  );
}
