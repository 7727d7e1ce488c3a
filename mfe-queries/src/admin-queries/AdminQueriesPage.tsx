import type { QueryStatus } from '@vetportal/contract/queries';
import { useCan } from '@vetportal/module-kit';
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

const speakerEmptyHints: Record<QueryStatus, string> = {
  unanswered: 'Queries about the courses and webinars assigned to you come here. None is waiting.',
  answered: 'A query about your content moves here once you or an admin have replied.',
  archived: 'Queries about your content come here when an admin archives them.',
};

export default function AdminQueriesPage(): ReactNode {
  const [tab, setTab] = useTab(tabs);
  const list = useList();
  const threads = useThreads(list, tab);
  const menus = useMenus();
  const canManage = useCan('queries.manage');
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
          emptyHint={(canManage ? emptyHints : speakerEmptyHints)[tab]}
        >
          {(rows) => (
            <>
              {canManage && (
                <SelectionBar
                  tab={tab}
                  threads={threads.data?.results ?? []}
                  selectedIds={selectedIds}
                  onSelect={select}
                  runAction={runAction}
                />
              )}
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
