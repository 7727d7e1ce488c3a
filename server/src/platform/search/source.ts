import type { SearchResult } from '@vetportal/contract/search';
import type { SQL, SQLWrapper } from 'drizzle-orm';

/** One of the texts in which an item's words are looked for. An item may have many rows of it. */
export interface SearchField {
  from: SQLWrapper;
  /** The id of the item that a row belongs to. */
  id: SQLWrapper;
  folded: SQLWrapper;
  /** Which rows the vet may read. */
  where?: SQL;
  /** The text as it was written. Without it, the field gives no passage. */
  text?: SQLWrapper;
  /** Where a row is in its item: a page, or a second. */
  place?: SQLWrapper;
  /** Too much text to read through without an index. */
  isLong?: boolean;
  /** It can narrow a search, but cannot be all that matches: a lesson's course title. */
  isContext?: boolean;
}

export type ResultDescription = Pick<SearchResult, 'title' | 'path' | 'details'> &
  Partial<Pick<SearchResult, 'seconds' | 'starts_at' | 'locked'>> & { id: number };

/** One kind of thing that a vet can search for. Its feature decides what that vet may find. */
export interface SearchSource {
  /** Selects the `id` and the folded `title` of every item that the vet may find. */
  items: SQL;
  /** Of two passages with as many of the words, that of the earlier field is shown. */
  fields: SearchField[];
  /** `places` has, by id, where an item's passage is. */
  describe(ids: number[], places: Map<number, number | null>): Promise<ResultDescription[]>;
}
