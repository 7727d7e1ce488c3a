import type { QueryStatus } from '@vetportal/contract/queries';
import { useList, useTab } from '@vetportal/shared-ui/list';
import { Page, Tabs } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { createMenuFilter } from '../thread/filters';
import { ThreadBrowser } from '../thread/ThreadBrowser';
import { useResultDialog } from '../thread/use-result-dialog';
import { tabs } from './AdminQueriesPage.reads';
import { AdminThread } from './AdminThread';
import { useMenus, useThreads } from './api';
import { SelectionBar } from './SelectionBar';

const emptyHints: Record<QueryStatus, string> = {
  unanswered: 'No vet is waiting for an answer.',
  answered: 'A query moves here once an admin has replied.',
  archived: 'Archive the queries that need nothing more.',
};

export default function AdminQueriesPage(): ReactNode {
  const [tab, setTab] = useTab(tabs);
  const list = useList();
  const threads = useThreads(list, tab);
  const menus = useMenus();
  const [runAction, resultDialog] = useResultDialog();

  // Refetching the list clears the selection.
  const [selection, setSelection] = useState({ loadedAt: 0, ids: [] as number[] });
  const selectedIds = selection.loadedAt === threads.dataUpdatedAt ? selection.ids : [];
  const select = (ids: number[]) => setSelection({ loadedAt: threads.dataUpdatedAt, ids });
  const toggle = (id: number) =>
    select(
      selectedIds.includes(id) ? selectedIds.filter((each) => each !== id) : [...selectedIds, id],
    );

  const [unansweredTab, ...otherTabs] = tabs;
  return (
    <Page title="Queries">
      <Tabs<QueryStatus>
        label="Queries"
        tabs={[{ ...unansweredTab, count: threads.data?.unanswered_count }, ...otherTabs]}
        current={tab}
        onChange={setTab}
      >
        <ThreadBrowser
          list={list}
          threads={threads}
          menus={menus}
          menusFailure="Failed to fetch admin queries dropdowns"
          extraFilters={[createMenuFilter('visibility', 'Visibility', menus.data?.visibility)]}
          emptyHint={emptyHints[tab]}
        >
          {(rows) => (
            <>
              <SelectionBar
                tab={tab}
                threads={threads.data?.results ?? []}
                selectedIds={selectedIds}
                onSelect={select}
                runAction={runAction}
              />
              {rows.map((row) => (
                <AdminThread
                  key={row.thread.query_id}
                  row={row}
                  selected={selectedIds.includes(row.thread.query_id)}
                  onToggle={() => toggle(row.thread.query_id)}
                  runAction={runAction}
                />
              ))}
            </>
          )}
        </ThreadBrowser>
      </Tabs>
      {resultDialog}
    </Page>
  );
}
