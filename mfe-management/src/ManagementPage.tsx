import { useTab } from '@vetportal/shared-ui/list';
import { EmptyState, Page, Tabs } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { CategoriesTab } from './categories/CategoriesTab';

const tabs = [
  { key: 'categories', label: 'Categories' },
  { key: 'master', label: 'Master Admin' },
] as const;

export default function ManagementPage(): ReactNode {
  const [tab, setTab] = useTab(tabs);
  return (
    <Page title="Management">
      <Tabs label="Management" tabs={tabs} current={tab} onChange={setTab}>
        {tab === 'categories' && <CategoriesTab />}
        {tab === 'master' && <EmptyState title="No data" />}
      </Tabs>
    </Page>
  );
}
