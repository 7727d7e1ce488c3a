import type { ResponseOf } from '@vetportal/contract/call';
import { pageSize } from '@vetportal/contract/limits';
import type { Thread, vetQueryMenus } from '@vetportal/contract/queries';
import type { ApiQuery } from '@vetportal/module-kit';
import { useLocation } from '@vetportal/module-kit/router';
import { ListControls, ListResults, RowSkeletons } from '@vetportal/shared-ui/list';
import type { Filter, List } from '@vetportal/shared-ui/list';
import { MessagesSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createMenuFilter } from './filters';
import styles from './Thread.module.css';
import type { ThreadRow } from './use-thread';

interface Props {
  list: List;
  threads: ApiQuery<{ results: Thread[]; count: number }>;
  menus: ApiQuery<ResponseOf<typeof vetQueryMenus>>;
  menusFailure: string;
  /** Shown before the filters that the admin and vet pages share. */
  extraFilters?: Filter[];
  emptyHint: string;
  children: (rows: ThreadRow[]) => ReactNode;
}

/** The content of a tab: search, filters and one page of threads. */
export function ThreadBrowser(props: Props): ReactNode {
  const { list, menus, menusFailure, extraFilters = [] } = props;
  const { search } = useLocation();
  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search queries..."
        periodLabel="Show queries from"
        menus={menus}
        menusFailure={menusFailure}
        filters={[
          ...extraFilters,
          createMenuFilter('type', 'Type', menus.data?.type),
          createMenuFilter('category', 'Category', menus.data?.category),
        ]}
      />
      <ThreadList key={search} {...props} />
    </>
  );
}

/** A reply can move a thread to another tab or page, so a card in use is pinned to the list. */
function ThreadList({ list, threads, emptyHint, children }: Props): ReactNode {
  const [pinned, setPinned] = useState<{ thread: Thread; index: number }[]>([]);
  const listed = threads.data?.results ?? [];
  const unlisted = pinned.filter(
    ({ thread }) => !listed.some((each) => isSameThread(each, thread)),
  );
  const all = [...listed];
  for (const { thread, index } of unlisted) all.splice(index, 0, thread);

  const rows = all.map((thread, index) => ({
    thread,
    isUnlisted: !listed.includes(thread),
    setPinned: (shouldPin: boolean) =>
      setPinned((previous) => [
        ...previous.filter((each) => !isSameThread(each.thread, thread)),
        ...(shouldPin ? [{ thread, index }] : []),
      ]),
  }));
  // A page with a pinned card must not be treated as empty or out of range.
  const count = Math.max(threads.data?.count ?? 0, (list.page - 1) * pageSize + 1);
  const withUnlisted = { ...threads, data: { results: all, count } } as Props['threads'];

  return (
    <ListResults
      list={list}
      noun={['query', 'queries']}
      query={unlisted.length > 0 ? withUnlisted : threads}
      skeleton={<RowSkeletons />}
      failureTitle="Failed to get query details"
      empty={{ icon: MessagesSquare, title: 'No queries found!', hint: emptyHint }}
    >
      {() => <div className={styles.list}>{children(rows)}</div>}
    </ListResults>
  );
}

const isSameThread = (a: Thread, b: Thread) => a.query_id === b.query_id;
