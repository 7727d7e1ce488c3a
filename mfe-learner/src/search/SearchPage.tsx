import { searchKinds, searchPortal, type SearchKind } from '@vetportal/contract/search';
import { useAnswer } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { pluralize } from '@vetportal/shared-ui/format';
import { Pager, RowSkeletons, SearchBox, useList, type List } from '@vetportal/shared-ui/list';
import { Answered, EmptyState, LinkButton, Page } from '@vetportal/shared-ui/page';
import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ResultRow } from './ResultRow';
import styles from './Search.module.css';

const headings: Record<SearchKind, string> = {
  course: 'Courses',
  lesson: 'Lessons',
  webinar: 'Webinars',
  article: 'Articles',
  query: 'Queries',
};

/** How many of each kind are shown while all kinds are. */
const previewCount = 4;

export default function SearchPage(): ReactNode {
  const list = useList();
  const [typed = ''] = list.search;
  return (
    <Page title="Search" width="reading">
      <SearchBox
        placeholder="Search the whole portal"
        value={typed}
        onSearch={list.setSearch}
        focusOnOpen={!typed}
      />
      {typed ? (
        <Results list={list} typed={typed} />
      ) : (
        <EmptyState
          icon={Search}
          title="What do you need to know?"
          hint="Search courses, lessons, webinars, articles and answered queries at once."
        />
      )}
    </Page>
  );
}

function Results({ list, typed }: { list: List; typed: string }): ReactNode {
  const onlyKind = searchKinds.find((kind) => list.getFilterValues('kind').includes(kind));
  const search = useAnswer(searchPortal, {
    query: { q: [typed], kind: onlyKind, page: list.page },
  });
  const toPath = (kind?: SearchKind) =>
    `/search?${String(new URLSearchParams({ q: typed, ...(kind && { kind }) }))}`;
  return (
    <Answered query={search} skeleton={<RowSkeletons />} failureTitle="The search failed">
      {({ results, counts, corrected }) => {
        const found = searchKinds.filter((kind) => counts[kind] > 0);
        const total = found.reduce((sum, kind) => sum + counts[kind], 0);
        if (total === 0) {
          return (
            <div role="status">
              <EmptyState
                icon={SearchX}
                title={`Nothing matches “${typed}”`}
                hint="Try fewer words, or ask your question."
                action={<LinkButton to="/postQuery">Post a query</LinkButton>}
              />
            </div>
          );
        }
        const shown = onlyKind ? [onlyKind] : found;
        return (
          <>
            <p role="status">
              {pluralize(total, 'result')} for <strong>{corrected ?? typed}</strong>
              {corrected && `, in place of “${typed}”`}
            </p>
            <nav className={styles.kinds} aria-label="Kinds of result">
              <Link to={toPath()} replace aria-current={!onlyKind || undefined}>
                All
              </Link>
              {found.map((kind) => (
                <Link
                  key={kind}
                  to={toPath(kind)}
                  replace
                  aria-current={kind === onlyKind || undefined}
                >
                  {headings[kind]} {counts[kind]}
                </Link>
              ))}
            </nav>
            {shown.map((kind) => (
              <section key={kind} className={styles.section} aria-label={headings[kind]}>
                <h2>{headings[kind]}</h2>
                {counts[kind] === 0 && <p>None of these match. Choose another kind above.</p>}
                <ul>
                  {results
                    .filter((result) => result.kind === kind)
                    .slice(0, onlyKind ? undefined : previewCount)
                    .map((result) => (
                      <ResultRow key={result.path} result={result} />
                    ))}
                </ul>
                {!onlyKind && counts[kind] > previewCount && (
                  <Link to={toPath(kind)}>
                    Show all {counts[kind]} {headings[kind].toLowerCase()}
                  </Link>
                )}
              </section>
            ))}
            {onlyKind && (
              <Pager
                page={list.page}
                count={counts[onlyKind]}
                onChange={(page) => {
                  list.setPage(page);
                  scrollTo({ top: 0 });
                }}
              />
            )}
          </>
        );
      }}
    </Answered>
  );
}
