import { managementSections } from '@vetportal/contract/slots';
import { Extension, useExtensions, useHost } from '@vetportal/module-kit';
import { useSearchParams } from '@vetportal/module-kit/router';
import { RowSkeletons, useTab } from '@vetportal/shared-ui/list';
import { Page, Tabs } from '@vetportal/shared-ui/page';
import { Suspense, type ReactNode } from 'react';
import { useModuleSettings } from './module-settings/api';
import { allTabs } from './sections';
import { useUserFilters } from './users/api';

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
    ...sections.map(({ id, label = id }) => ({ key: id, label, group: 'Modules' })),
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
