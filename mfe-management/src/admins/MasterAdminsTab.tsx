import type { ReactNode } from 'react';
import { AdminList } from './AdminList';

export default function MasterAdminsTab(): ReactNode {
  return <AdminList roles={['master']} />;
}
