import { lazy } from '@vetportal/module-kit';
import { RowSkeletons, useTab } from '@vetportal/shared-ui/list';
import { EmptyState, Page, Tabs } from '@vetportal/shared-ui/page';
import { Suspense, type ReactNode } from 'react';
import { useUserFilters } from './users/api';

const tabs = [
  { key: 'vets', label: 'Vets', Content: lazy(() => import('./users/VetsTab')) },
  { key: 'admin', label: 'Admin', Content: lazy(() => import('./users/AdminsTab')) },
  { key: 'master', label: 'Master Admin', Content: () => <EmptyState title="No data" /> },
  { key: 'pending', label: 'Pending Users', Content: lazy(() => import('./users/PendingTab')) },
  {
    key: 'categories',
    label: 'Categories',
    Content: lazy(() => import('./categories/CategoriesTab')),
  },
  {
    key: 'certificates',
    label: 'Certificates',
    Content: lazy(() => import('./certificates/CertificatesTab')),
  },
  { key: 'releases', label: 'Releases', Content: lazy(() => import('./releases/ReleasesTab')) },
  { key: 'audit', label: 'Audit Log', Content: lazy(() => import('./audit/AuditTab')) },
  { key: 'mail', label: 'Failed Mail', Content: lazy(() => import('./mail/FailedMailTab')) },
  { key: 'settings', label: 'Settings', Content: lazy(() => import('./settings/SettingsTab')) },
] as const;

export default function ManagementPage(): ReactNode {
  const [current, setCurrent] = useTab(tabs);
  const pending = useUserFilters().data?.pending_users;
  const { Content } = tabs.find(({ key }) => key === current) ?? tabs[0];
  const withBadge = tabs.map((tab) => ({ ...tab, count: tab.key === 'pending' ? pending : 0 }));
  return (
    <Page title="Management">
      <Tabs label="Management" tabs={withBadge} current={current} onChange={setCurrent}>
        <Suspense key={current} fallback={<RowSkeletons />}>
          <Content />
        </Suspense>
      </Tabs>
    </Page>
  );
}
