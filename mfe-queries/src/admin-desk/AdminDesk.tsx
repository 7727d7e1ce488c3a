import type { QueryStatus } from '@vetportal/contract/queries';
import { useList, useTab } from '@vetportal/shared-ui/list';
import { Page, Tabs } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { menuFilter } from '../thread/filters';
import { ThreadBrowser } from '../thread/ThreadBrowser';
import { useResultDialog } from '../thread/use-result-dialog';
import { tabs } from './AdminDesk.reads';
import { AdminThread } from './AdminThread';
import { useMenus, useThreads } from './api';
import { SelectionBar } from './SelectionBar';

const whenEmpty: Record<QueryStatus, string> = {
  unanswered: 'No vet is waiting for an answer.',
  answered: 'A query moves here once an admin has replied.',
  archived: 'Archive the queries that need nothing more.',
};

export default function AdminDesk(): ReactNode {
  const [tab, setTab] = useTab(tabs);
  const list = useList();
  const threads = useThreads(list, tab);
  const menus = useMenus();
  const [attempt, resultDialog] = useResultDialog();

  // Refetching the list clears the selection.
  const [selection, setSelection] = useState({ of: 0, ids: [] as number[] });
  const selected = selection.of === threads.dataUpdatedAt ? selection.ids : [];
  const select = (ids: number[]) => setSelection({ of: threads.dataUpdatedAt, ids });
  const toggle = (id: number) =>
    select(selected.includes(id) ? selected.filter((each) => each !== id) : [...selected, id]);

  const [unanswered, ...otherTabs] = tabs;
  return (
    <Page title="Queries">
      <Tabs<QueryStatus>
        label="Queries"
        tabs={[{ ...unanswered, count: threads.data?.unanswered_count }, ...otherTabs]}
        current={tab}
        onChange={setTab}
      >
        <ThreadBrowser
          list={list}
          threads={threads}
          menus={menus}
          menusFailure="Failed to fetch admin queries dropdowns"
          ownFilters={[menuFilter('visibility', 'Visibility', menus.data?.visibility)]}
          emptyHint={whenEmpty[tab]}
        >
          {(rows) => (
            <>
              <SelectionBar
                tab={tab}
                threads={threads.data?.results ?? []}
                selected={selected}
                onSelect={select}
                attempt={attempt}
              />
              {rows.map((row) => (
                <AdminThread
                  key={row.thread.query_id}
                  row={row}
                  selected={selected.includes(row.thread.query_id)}
                  onToggle={() => toggle(row.thread.query_id)}
                  attempt={attempt}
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
