import type { Answer } from '@vetportal/contract/call';
import type { Thread, vetQueryMenus } from '@vetportal/contract/queries';
import type { AnswerQuery } from '@vetportal/module-kit';
import { ListControls, ListResults, RowSkeletons } from '@vetportal/shared-ui/list';
import type { Filter, List } from '@vetportal/shared-ui/list';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { menuFilter } from './filters';
import styles from './Thread.module.css';

interface Props {
  list: List;
  threads: AnswerQuery<{ results: Thread[]; count: number }>;
  menus: AnswerQuery<Answer<typeof vetQueryMenus>>;
  menusFailure: string;
  /** They stand before the filters that both desks have. */
  ownFilters?: Filter[];
  emptyHint: string;
  children: (rows: Thread[]) => ReactNode;
}

/** What a desk's tab holds: search, filters and one page of threads. */
export function ThreadBrowser(props: Props): ReactNode {
  const { list, threads, menus, menusFailure, ownFilters = [], emptyHint, children } = props;
  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search queries..."
        periodLabel="Show queries from"
        menus={menus}
        menusFailure={menusFailure}
        filters={[
          ...ownFilters,
          menuFilter('type', 'Type', menus.data?.type),
          menuFilter('category', 'Category', menus.data?.category),
        ]}
      />
      <ListResults
        list={list}
        query={threads}
        skeleton={<RowSkeletons />}
        failureTitle="Failed to get query details"
        empty={{ icon: MessagesSquare, title: 'No queries found!', hint: emptyHint }}
      >
        {(rows) => <div className={styles.list}>{children(rows)}</div>}
      </ListResults>
    </>
  );
}
