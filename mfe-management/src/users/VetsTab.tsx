import { useList } from '@vetportal/shared-ui/list';
import { Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExportButton } from './ExportButton';
import { UserList } from './UserList';

export default function VetsTab(): ReactNode {
  return (
    <UserList
      status="Vet"
      list={useList()}
      decisions={['delete']}
      actions={<ExportButton />}
      empty={{
        icon: Stethoscope,
        title: 'No data found',
        hint: 'Vets appear here once you approve them under Pending Users.',
      }}
    />
  );
}
