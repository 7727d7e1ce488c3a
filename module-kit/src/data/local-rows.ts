import type { Validated } from '@vetportal/contract/call';
import type { DataValues } from '@vetportal/contract/data';
import { splitSearchWords, type Paged } from '@vetportal/contract/lists';
import type { listRows, StoredRow } from '@vetportal/contract/module-data';

export interface LocalRow {
  id: number;
  revision: number;
  collection: string;
  ownerId?: number;
  data: DataValues;
  updatedAt: string;
}

type RowsRequest = Validated<typeof listRows, 'body'> & { page: number };

const fold = (value: unknown) =>
  String(value)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

function matches(
  { id, data }: LocalRow,
  { row_id = id, where = {}, search }: RowsRequest,
): boolean {
  const text = fold(Object.values(data).join(' '));
  return (
    id === row_id &&
    splitSearchWords(search).every((word) => text.includes(fold(word))) &&
    Object.entries(where).every(
      ([name, wanted]) =>
        wanted === undefined || [wanted].flat().every((each) => [data[name]].flat().includes(each)),
    )
  );
}

/** Rows without the field come last in either direction. */
function compareRows(a: LocalRow, b: LocalRow, sort: string): number {
  const name = sort.replace(/^-/, '');
  const [x, y] = [a, b].map((row) => (name === 'id' ? row.id : row.data[name]));
  if (x === undefined || y === undefined) return Number(x === undefined) - Number(y === undefined);
  const order =
    typeof x === 'number' ? x - Number(y) : Number(fold(x) > fold(y)) - Number(fold(x) < fold(y));
  return name === sort ? order : -order;
}

/** Filters, sorts and pages rows as the portal does. */
export function selectLocalRows(
  rows: LocalRow[],
  request: RowsRequest,
  accountId?: number,
): Paged<StoredRow> {
  const { page, page_size: pageSize, sort } = request;
  const selected = rows
    .filter((row) => matches(row, request))
    .sort((a, b) => compareRows(a, b, sort));
  return {
    results: selected
      .slice((page - 1) * pageSize, page * pageSize)
      .map(({ id, revision, data, ownerId, updatedAt }) => ({
        id,
        revision,
        data,
        is_mine: ownerId !== undefined && ownerId === accountId,
        updated_at: updatedAt,
      })),
    count: selected.length,
    next: page * pageSize < selected.length ? page + 1 : null,
    previous: page > 1 ? page - 1 : null,
  };
}
