import { pipeline, Readable } from 'node:stream';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import type { Db } from './db/database';
import { negotiateEncoding } from './http/encoding';

/**
 * A whole table's rows, as pieces of JSON text: making objects of them would stall every request.
 * The handler of a query may return one in place of an array.
 */
export class LongList<Row> {
  constructor(
    readonly length: number,
    readonly pieces: string[],
  ) {}

  /** For tests, which check each response against its schema. */
  toJSON(): Row[] {
    return JSON.parse(`[${this.pieces.join()}]`) as Row[];
  }
}

/**
 * All the rows of a paged call as its only page, with any `fields` beside them. Each batch is read
 * when the one before it has been sent. The handler of a query may return one in place of a page.
 */
export class UnpagedList<Row, Fields> {
  constructor(
    readonly batches: AsyncIterable<Row[]>,
    readonly fields: Fields,
  ) {}
}

const idsPerPiece = 500;

/** Has the database serialise each row's `fields` as JSON, ordered by id. */
export async function readLongList<Row>(
  db: Db,
  fields: Record<keyof Row | 'id', SQLWrapper>,
  source: SQL,
): Promise<LongList<Row>> {
  const columns = Object.entries<SQLWrapper>(fields).map(
    ([name, value]) => sql`${value} as ${sql.identifier(name)}`,
  );
  const { rows } = await db.execute<{ count: number; piece: string }>(sql`
    select count(*)::int, string_agg(row_to_json(entry)::text, ',' order by id) as piece
    from (select ${sql.join(columns, sql`, `)} ${source}) as entry
    group by id / ${idsPerPiece} order by min(id)`);
  const length = rows.reduce((sum, { count }) => sum + count, 0);
  return new LongList(
    length,
    rows.map(({ piece }) => piece),
  );
}

async function* generateJson(pieces: string[]): AsyncGenerator<string> {
  yield '[';
  for (const [index, piece] of pieces.entries()) {
    yield index > 0 ? `,${piece}` : piece;
    await yieldToEventLoop();
  }
  yield ']';
}

async function* generatePageJson(list: UnpagedList<unknown, object>): AsyncGenerator<string> {
  let count = 0;
  yield '{"results":[';
  for await (const batch of list.batches) {
    if (batch.length === 0) continue;
    yield (count > 0 ? ',' : '') + JSON.stringify(batch).slice(1, -1);
    count += batch.length;
  }
  yield `],${JSON.stringify({ count, next: null, previous: null, ...list.fields }).slice(1)}`;
}

/**
 * The body of the response. It is sent in pieces, between which other requests are served, and
 * compressed: 50,000 vets are over 20 MB of JSON, which a slow line would not carry in time.
 */
export function streamLongList(
  reply: FastifyReply,
  list: LongList<unknown> | UnpagedList<unknown, object>,
): Readable {
  const pieces = list instanceof LongList ? generateJson(list.pieces) : generatePageJson(list);
  const json = Readable.from(pieces, { objectMode: false });
  reply.type('application/json; charset=utf-8');
  if (!negotiateEncoding(reply.request.headers['accept-encoding'], ['gzip'])) return json;
  reply.header('content-encoding', 'gzip');
  // Fastify reports the errors of the stream that it is given.
  return pipeline(json, createGzip({ level: 1 }), () => undefined);
}
