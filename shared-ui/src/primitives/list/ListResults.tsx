import { pageSize } from '@vetportal/contract/limits';
import type { ApiQuery } from '@vetportal/module-kit';
import { Button } from 'antd';
import { SearchX } from 'lucide-react';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { Answered } from '../page/Answered';
import { EmptyState } from '../page/EmptyState';
import { Pager } from './Pager';
import { CardSkeletons } from './Skeletons';
import type { List } from './use-list';

interface Props<Row> {
  list: List;
  query: ApiQuery<{ results: Row[]; count: number }>;
  /** The empty state. If a search or filter caused the empty result, only its title is used. */
  empty: ComponentProps<typeof EmptyState>;
  skeleton?: ReactNode;
  failureTitle?: string;
  children: (rows: Row[]) => ReactNode;
}

/** One page of a list and its pager, or the loading, error or empty state. */
export function ListResults<Row>(props: Props<Row>): ReactNode {
  const { list, query, empty, skeleton = <CardSkeletons />, failureTitle, children } = props;
  const pages = Math.max(1, Math.ceil((query.data?.count ?? 0) / pageSize));

  // This happens when the last row of the last page is deleted.
  const isPastLastPage = query.isSuccess && !query.isFetching && list.page > pages;
  useEffect(() => {
    if (isPastLastPage) list.setPage(pages, { replace: true });
  }, [isPastLastPage, list, pages]);

  const noMatchesState = {
    icon: SearchX,
    title: empty.title,
    hint: 'Nothing matches this search and these filters.',
    action: <Button onClick={list.clear}>Show everything</Button>,
  };
  return (
    <Answered query={query} skeleton={skeleton} failureTitle={failureTitle}>
      {({ results, count }) =>
        count === 0 ? (
          <EmptyState {...(list.isFiltered ? noMatchesState : empty)} />
        ) : (
          <>
            {children(results)}
            <Pager
              page={list.page}
              count={count}
              onChange={(page) => {
                list.setPage(page);
                scrollTo({ top: 0 });
              }}
            />
          </>
        )
      }
    </Answered>
  );
}
