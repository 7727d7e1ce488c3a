import { managementSections } from '@vetportal/contract/slots';
import { Extension, lazy, useExtensions, useHost } from '@vetportal/module-kit';
import { useSearchParams } from '@vetportal/module-kit/router';
import { RowSkeletons, useTab } from '@vetportal/shared-ui/list';
import { Page, Tabs } from '@vetportal/shared-ui/page';
import { Suspense, type ReactNode } from 'react';
import { useModuleSettings } from './module-settings/api';
import { useUserFilters } from './users/api';

const allTabs = [
  {
    key: 'vets',
    label: 'Vets',
    permission: 'vets.manage',
    Content: lazy(() => import('./users/VetsTab')),
  },
  {
    key: 'admin',
    label: 'Admin',
    permission: 'admins.manage',
    Content: lazy(() => import('./admins/AdminsTab')),
  },
  {
    key: 'master',
    label: 'Master Admin',
    permission: 'admins.manage',
    Content: lazy(() => import('./admins/MasterAdminsTab')),
  },
  {
    key: 'pending',
    label: 'Pending Users',
    permission: 'vets.manage',
    Content: lazy(() => import('./users/PendingTab')),
  },
  {
    key: 'import',
    label: 'Import',
    permission: 'vets.manage',
    Content: lazy(() => import('./imports/ImportTab')),
  },
  {
    key: 'announcements',
    label: 'Announcements',
    permission: 'announcements.send',
    Content: lazy(() => import('./announcements/AnnouncementsTab')),
  },
  {
    key: 'categories',
    label: 'Categories',
    permission: 'content.manage',
    Content: lazy(() => import('./categories/CategoriesTab')),
  },
  {
    key: 'certificates',
    label: 'Certificates',
    permission: 'vets.manage',
    Content: lazy(() => import('./certificates/CertificatesTab')),
  },
  {
    key: 'reports',
    label: 'Reports',
    permission: 'vets.manage',
    Content: lazy(() => import('./reports/ReportsTab')),
  },
  {
    key: 'releases',
    label: 'Releases',
    permission: 'releases.manage',
    Content: lazy(() => import('./releases/ReleasesTab')),
  },
  {
    key: 'audit',
    label: 'Audit Log',
    permission: 'reports.view',
    Content: lazy(() => import('./audit/AuditTab')),
  },
  {
    key: 'mail',
    label: 'Failed Mail',
    permission: 'settings.manage',
    Content: lazy(() => import('./mail/FailedMailTab')),
  },
  {
    key: 'branding',
    label: 'Branding',
    permission: 'settings.manage',
    Content: lazy(() => import('./branding/BrandingTab')),
  },
  {
    key: 'settings',
    label: 'Settings',
    permission: 'settings.manage',
    Content: lazy(() => import('./settings/SettingsTab')),
  },
  {
    key: 'module-settings',
    label: 'Module Settings',
    permission: 'settings.manage',
    Content: lazy(() => import('./module-settings/ModuleSettingsTab')),
  },
] as const;

export default function ManagementPage(): ReactNode {
  const { permissions = [] } = useHost();
  const sections = useExtensions(managementSections);
  const moduleSettings = useModuleSettings().data;
  const isAskedFor = useSearchParams()[0].get('tab') === 'module-settings';
  const hiddenTab = isAskedFor || moduleSettings?.length ? undefined : 'module-settings';
  // The page's own route requires the first tab's permission.
  const [first, ...others] = allTabs;
  const tabs = [
    first,
    ...others.filter(
      ({ key, permission }) => key !== hiddenTab && permissions.includes(permission),
    ),
    ...sections.map(({ id, label = id }) => ({ key: id, label })),
  ] as const;
  const [current, setCurrent] = useTab(tabs);
  const pending = useUserFilters().data?.pending_users;
  const { Content } = allTabs.find(({ key }) => key === current) ?? first;
  const section = sections.find(({ id }) => id === current);
  const withBadge = tabs.map((tab) => ({ ...tab, count: tab.key === 'pending' ? pending : 0 }));
  return (
    <Page title="Management">
      <Tabs label="Management" tabs={withBadge} current={current} onChange={setCurrent}>
        <Suspense key={current} fallback={<RowSkeletons />}>
          {section ? <Extension extension={section} params={{}} /> : <Content />}
        </Suspense>
      </Tabs>
    </Page>
  );
}
