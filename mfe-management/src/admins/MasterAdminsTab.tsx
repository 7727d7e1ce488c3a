import { EmptyState } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

export default function MasterAdminsTab(): ReactNode {
  return <EmptyState title="No data" />;
}
