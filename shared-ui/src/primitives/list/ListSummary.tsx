import { When } from '@vetportal/module-kit/prerender';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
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
  const renderLine = (isEmpty: boolean) => (
    <div className={styles.summary} data-empty={isEmpty}>
      <p aria-live="polite">{count !== undefined && pluralize(count, singular, plural)}</p>
      {list.isFiltered && !isEmpty && (
        <button type="button" onClick={list.clear}>
          Clear Filters
        </button>
      )}
      {sorts && !isEmpty && <SortSelect list={list} sorts={sorts} />}
    </div>
  );
  return (
    <When value={count ?? true} otherwise={renderLine(true)}>
      {renderLine(false)}
    </When>
  );
}

function SortSelect({ list, sorts }: Required<Pick<Props, 'list' | 'sorts'>>): ReactNode {
  const defaultSort = sorts[0]?.value;
  const current = sorts.find(({ value }) => value === list.sort)?.value ?? defaultSort;
  const select = useRef<HTMLSelectElement>(null);
  function applyChoice(): void {
    const chosen = select.current?.value;
    if (chosen !== current) list.setSort(chosen === defaultSort ? undefined : chosen);
  }
  // In a prerendered page, an order may have been chosen before this script arrived.
  const applyEarlierChoice = useEffectEvent(applyChoice);
  useEffect(() => applyEarlierChoice(), []);
  return (
    <NativeSelect
      ref={select}
      aria-label="Sort by"
      options={sorts}
      value={current}
      onChange={applyChoice}
    />
  );
}
