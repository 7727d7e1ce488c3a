import type { Validated } from '@vetportal/contract/call';
import type { FieldSchema } from '@vetportal/contract/data';
import type { Paged } from '@vetportal/contract/lists';
import type { listRows, StoredRow } from '@vetportal/contract/module-data';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { matchesSearch } from '../../platform/db/lists';
import { ValidationError } from '../../platform/errors';
import type { Collection } from './declarations';
import { moduleRows } from './tables';

type RowsRequest = Validated<typeof listRows, 'body'> & { page: number };

/** The rows that an account can reach: the shared ones, or its own private ones. */
export function isInCollection(
  { module, name, kind }: Collection,
  accountId?: number,
): SQL | undefined {
  return and(
    eq(moduleRows.module, module),
    eq(moduleRows.collection, name),
    eq(moduleRows.isPrivate, kind === 'private'),
    kind === 'private' ? sql`${moduleRows.accountId} = ${accountId ?? null}` : undefined,
  );
}

function requireField({ readers }: Collection, name: string, input: string): FieldSchema {
  const field = readers
    .flatMap(({ schema }) => Object.entries(schema.properties))
    .find(([each]) => each === name)?.[1];
  if (!field) throw new ValidationError(`${name} is not one of its fields`, { field: input });
  return field;
}

function hasValue(collection: Collection, name: string, value: unknown): SQL {
  const isList = requireField(collection, name, 'where').type === 'array';
  const wanted = JSON.stringify({ [name]: isList ? [value].flat() : value });
  return sql`${moduleRows.data} @> ${wanted}::text::jsonb`;
}

/** Folding is most of the cost of a sort, and for ASCII it is only a change of case. */
const sortKeySql = (text: SQL) =>
  sql`(case when octet_length(${text}) = length(${text}) then lower(${text} collate "C")
    else fold(${text}) collate "C" end)`;

function toOrderSql(collection: Collection, sort: string): SQL {
  const name = sort.replace(/^-/, '');
  const direction = sql.raw(name === sort ? 'asc' : 'desc');
  if (name === 'id') return sql`${moduleRows.id} ${direction}`;
  const key =
    requireField(collection, name, 'sort').type === 'string'
      ? sortKeySql(sql`(${moduleRows.data} ->> ${name}::text)`)
      : sql`${moduleRows.data} -> ${name}::text`;
  return sql`${key} ${direction} nulls last, ${moduleRows.id}`;
}

const rowTextSql = sql`(select string_agg(value, ' ') from jsonb_each_text(${moduleRows.data}))`;

export async function loadRowsPage(
  db: Db,
  collection: Collection,
  { row_id, where = {}, search, sort, page, page_size: pageSize }: RowsRequest,
  accountId?: number,
): Promise<Paged<StoredRow>> {
  const condition = and(
    isInCollection(collection, accountId),
    row_id === undefined ? undefined : eq(moduleRows.id, row_id),
    ...Object.entries(where).map(([name, value]) => hasValue(collection, name, value)),
    matchesSearch(search, rowTextSql),
  );
  const rows = await db
    .select()
    .from(moduleRows)
    .where(condition)
    .orderBy(toOrderSql(collection, sort))
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  const count = await db.$count(moduleRows, condition);
  return {
    results: rows.map((row) => ({
      id: row.id,
      revision: row.revision,
      data: row.data,
      is_mine: row.accountId === accountId,
      updated_at: row.updatedAt.toISOString(),
    })),
    count,
    next: page * pageSize < count ? page + 1 : null,
    previous: page > 1 ? page - 1 : null,
  };
}
