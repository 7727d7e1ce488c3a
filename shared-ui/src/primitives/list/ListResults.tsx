import { pageSize } from '@vetportal/contract/limits';
import type { ApiQuery } from '@vetportal/module-kit';
import { useIsHydrated, When } from '@vetportal/module-kit/prerender';
import { SearchX } from 'lucide-react';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../button/Button';
import { Answered } from '../page/Answered';
import { EmptyState } from '../page/EmptyState';
import { ListSummary, type SummaryOptions } from './ListSummary';
import { Pager } from './Pager';
import { CardSkeletons } from './Skeletons';
import type { List } from './use-list';

interface Props<Row> extends SummaryOptions {
  list: List;
  query: ApiQuery<{ results: Row[]; count: number }>;
  /** What an empty list shows, unless a search or a filter emptied it. */
  empty: ComponentProps<typeof EmptyState>;
  skeleton?: ReactNode;
  failureTitle?: string;
  children: (rows: Row[]) => ReactNode;
}

/** One page of a list with its count and pager, or the loading, error or empty state. */
export function ListResults<Row>(props: Props<Row>): ReactNode {
  const { list, query, empty, skeleton = <CardSkeletons />, failureTitle, children } = props;
  const isHydrated = useIsHydrated();
  const pages = Math.max(1, Math.ceil((query.data?.count ?? 0) / pageSize));

  // This happens when the last row of the last page is deleted.
  const isPastLastPage = query.isSuccess && !query.isFetching && list.page > pages;
  useEffect(() => {
    if (isPastLastPage) list.setPage(pages, { replace: true });
  }, [isPastLastPage, list, pages]);

  const [search] = list.search;
  const hasFilters = Object.keys(list.filterValues).length > 0;
  const noMatchesState = {
    icon: SearchX,
    title: search ? `Nothing matches “${search}”` : 'Nothing matches these filters',
    hint: hasFilters ? 'Try fewer filters.' : 'Check the spelling, or try fewer words.',
    action: <Button onClick={list.clear}>Show everything</Button>,
  };
  return (
    <>
      <ListSummary list={list} count={query.data?.count} noun={props.noun} sorts={props.sorts} />
      <Answered query={query} skeleton={skeleton} failureTitle={failureTitle}>
        {({ results, count }) => (
          <When
            value={count}
            otherwise={<EmptyState {...(list.isFiltered ? noMatchesState : empty)} />}
          >
            {() => (
              <>
                {children(results)}
                {isHydrated && (
                  <Pager
                    page={list.page}
                    count={count}
                    onChange={(page) => {
                      list.setPage(page);
                      scrollTo({ top: 0 });
                    }}
                  />
                )}
              </>
            )}
          </When>
        )}
      </Answered>
    </>
  );
}
