// For a page's `*.reads.ts`, whose default export only the build uses.
import {
  encodeCall,
  isMultipart,
  getOperationName,
  type Call,
  type Input,
} from '@vetportal/contract/call';
import type { Period } from '@vetportal/contract/lists';
import type { ManifestRead } from '@vetportal/contract/manifest';

/** Declares a call that the page makes on opening. `input` must equal what the page passes. */
export function read<C extends Call>(call: C, input?: Input<C>): ManifestRead {
  const { method, url, body } = encodeCall(call, input);
  if ((method !== 'GET' && method !== 'POST') || isMultipart(call) || call.download) {
    throw new Error(
      `${getOperationName(call)} cannot be read ahead: it is not a GET or POST of JSON.`,
    );
  }
  return { method, url, body, anonymous: call.audience === 'public' || undefined };
}

/** A placeholder, in a read's body, for the number in this `:name` parameter of the page's path. */
export function idInPath(name: string): number {
  return `:${name}` as unknown as number;
}

/** What a list's request depends on: its page, search, filters and order. */
export interface ListQuery {
  page: number;
  /** In the list calls' format: empty, or the search text as its only entry. */
  search: string[];
  period: Period;
  /** The address's `sort`, unchecked. Undefined for the list's default order. */
  sort?: string;
  getFilterValues: (filter: string) => string[];
}

/** The time filter of an unfiltered list. */
export const allTime: Period = { fixed: 'All time', start_date: '', end_date: '' };

/** A list's initial state: the first page, with no search or filter. */
export const unfilteredList: ListQuery = {
  page: 1,
  search: [],
  period: allTime,
  getFilterValues: () => [],
};
