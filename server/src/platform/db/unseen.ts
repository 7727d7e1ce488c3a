import { count, sql, type SQL, type SQLWrapper } from 'drizzle-orm';

// Building blocks of a list that marks the rows that its reader has not seen yet.

export interface UnseenPage<Row> {
  rows: Row[];
  /** Of the whole list, not only of this page. */
  totals: { count: number; unseen: number };
}

/** Without a `seenAt`, the reader has never looked, and every row is unseen. */
export const isUnseen = (changedAt: SQLWrapper, seenAt = new Date(0)): SQL<boolean> =>
  sql`${changedAt} > ${seenAt.toISOString()}::timestamptz`;

export const unseenTotalColumns = (unseen: SQLWrapper) => ({
  count: count(),
  unseen: sql<number>`count(*) filter (where ${unseen})::int`,
});
