import type { ReactNode } from 'react';
import { NativeSelect } from '../form/NativeSelect';
import { pluralize } from '../format/text';
import styles from './ListSummary.module.css';
import type { List } from './use-list';

export interface SummaryOptions {
  /** What the rows are, in the singular: "course". Give both forms if the plural is irregular. */
  noun?: string | [singular: string, plural: string];
  /** The orders on offer. The first is the default, which the address leaves out. */
  sorts?: readonly { value: string; label: string }[];
}

interface Props extends SummaryOptions {
  list: List;
  /** Undefined while the list loads. */
  count?: number;
}

/** The line above a list. It is there while the list loads, so nothing moves or loses the focus. */
export function ListSummary({ list, count, noun = 'result', sorts }: Props): ReactNode {
  const [singular, plural] = [noun].flat() as [string, string?];
  const defaultSort = sorts?.[0]?.value;
  return (
    <div className={styles.summary} data-empty={count === 0}>
      <p aria-live="polite">{count !== undefined && pluralize(count, singular, plural)}</p>
      {list.isFiltered && count !== 0 && (
        <button type="button" onClick={list.clear}>
          Clear Filters
        </button>
      )}
      {sorts && count !== 0 && (
        <NativeSelect
          aria-label="Sort by"
          options={sorts}
          value={sorts.find(({ value }) => value === list.sort)?.value ?? defaultSort}
          onChange={({ target: { value } }) => {
            list.setSort(value === defaultSort ? undefined : value);
          }}
        />
      )}
    </div>
  );
}
