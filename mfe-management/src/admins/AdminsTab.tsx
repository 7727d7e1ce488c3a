import type { ReactNode } from 'react';
import { AdminList } from './AdminList';

export default function AdminsTab(): ReactNode {
  return (
    <AdminList
      roles={['admin', 'speaker']}
      emptyHint="Invite an admin for a country, or a speaker. Master admins have a tab of their own."
    />
  );
}
