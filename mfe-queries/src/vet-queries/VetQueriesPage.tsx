import { lazy } from '@vetportal/module-kit';
import { useSearchParams } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { useList, useTab } from '@vetportal/shared-ui/list';
import { parseId } from '@vetportal/shared-ui/navigation';
import { Page, Tabs } from '@vetportal/shared-ui/page';
import { Plus } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { ThreadBrowser } from '../thread/ThreadBrowser';
import { useResultDialog } from '../thread/use-result-dialog';
import { useMenus, useThreads } from './api';
import { SingleThread } from './SingleThread';
import { tabs } from './VetQueriesPage.reads';
import { VetThread } from './VetThread';
import { WaitingQueries } from './WaitingQueries';

const GeneralQueryDialog = lazy(() => import('./GeneralQueryDialog'));

const emptyHints = {
  all_queries: 'Your own queries appear here, with those that an admin has answered in public.',
  my_queries: 'Ask from any course, article or webinar, or add a query here.',
};

export default function VetQueriesPage(): ReactNode {
  const [searchParams] = useSearchParams();
  const id = parseId(searchParams.get('thread'));
  return id === null ? <ThreadListPage /> : <SingleThread key={id} id={id} />;
}

function ThreadListPage(): ReactNode {
  const [tab, setTab] = useTab(tabs);
  const list = useList();
  const threads = useThreads(list, tab);
  const menus = useMenus();
  const [runAction, resultDialog] = useResultDialog();
  const [isDialogOpen, setDialogOpen] = useState(false);

  return (
    <Page
      title="Queries"
      actions={
        <Button type="primary" icon={<Plus size={18} />} onClick={() => setDialogOpen(true)}>
          Add a new query
        </Button>
      }
    >
      <WaitingQueries />
      <Tabs label="Queries" tabs={tabs} current={tab} onChange={setTab}>
        <ThreadBrowser
          list={list}
          threads={threads}
          menus={menus}
          menusFailure="Failed to fetch vet queries dropdowns"
          emptyHint={emptyHints[tab]}
        >
          {(rows) =>
            rows.map((row) => (
              <VetThread key={row.thread.query_id} row={row} runAction={runAction} />
            ))
          }
        </ThreadBrowser>
      </Tabs>
      {isDialogOpen && (
        <Suspense>
          <GeneralQueryDialog onClose={() => setDialogOpen(false)} />
        </Suspense>
      )}
      {resultDialog}
    </Page>
  );
}
