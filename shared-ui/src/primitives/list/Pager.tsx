import { pageSize } from '@vetportal/contract/limits';
import { Fragment, type ReactNode } from 'react';
import styles from './Pager.module.css';

interface Props {
  page: number;
  /** The rows on all pages together. */
  count: number;
  label?: string;
  onChange: (page: number) => void;
}

/** The first page, the last, and three around the current one: few enough for a phone. */
export function getVisiblePages(page: number, pages: number): number[] {
  const middle = Math.min(Math.max(page, 3), pages - 2);
  return [...new Set([1, middle - 1, middle, middle + 1, pages])].filter(
    (each) => each >= 1 && each <= pages,
  );
}

export function Pager({ page, count, label = 'Pages', onChange }: Props): ReactNode {
  const visiblePages = getVisiblePages(page, Math.ceil(count / pageSize));
  if (visiblePages.length < 2) return null;
  return (
    <nav className={styles.pager} aria-label={label}>
      {visiblePages.map((number, index) => (
        <Fragment key={number}>
          {number > (visiblePages[index - 1] ?? 0) + 1 && <span aria-hidden>…</span>}
          <button
            type="button"
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
            onClick={() => {
              onChange(number);
            }}
          >
            {number}
          </button>
        </Fragment>
      ))}
    </nav>
  );
}
