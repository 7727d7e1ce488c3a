import { pipeline, Readable } from 'node:stream';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import type { Db } from './db/database';
import { acceptedEncoding } from './http/encoding';

/** A whole table's rows, as pieces of JSON text. Making objects of them would stall every request. */
export interface LongList<Row> {
  length: number;
  pieces: string[];
  toJSON(): Row[];
}

const idsInPiece = 500;

/** Has the database write each row's `fields` as JSON, in the order of their ids. */
export async function readLongList<Row>(
  db: Db,
  fields: Record<keyof Row | 'id', SQLWrapper>,
  source: SQL,
): Promise<LongList<Row>> {
  const named = Object.entries<SQLWrapper>(fields).map(
    ([name, value]) => sql`${value} as ${sql.identifier(name)}`,
  );
  const { rows } = await db.execute<{ count: number; piece: string }>(sql`
    select count(*)::int, string_agg(row_to_json(entry)::text, ',' order by id) as piece
    from (select ${sql.join(named, sql`, `)} ${source}) as entry
    group by id / ${idsInPiece} order by min(id)`);
  const pieces = rows.map(({ piece }) => piece);
  return {
    length: rows.reduce((sum, { count }) => sum + count, 0),
    pieces,
    toJSON: () => JSON.parse(`[${pieces.join()}]`) as Row[],
  };
}

async function* jsonOf(pieces: string[]): AsyncGenerator<string> {
  yield '[';
  for (const [index, piece] of pieces.entries()) {
    yield index > 0 ? `,${piece}` : piece;
    await letOthersRun();
  }
  yield ']';
}

/**
 * For a handler to return. The list is sent in pieces, between which other requests are served,
 * and compressed: 50,000 vets are over 20 MB of JSON, which a slow line would not carry before it
 * timed out.
 */
export function sendLongList<Row>(reply: FastifyReply, list: LongList<Row>): Row[] {
  const gzip = acceptedEncoding(reply.request.headers['accept-encoding'], ['gzip']);
  reply.type('application/json').serializer((answer: unknown) => {
    // A failure after the handler has returned is answered through this too.
    if (answer !== list) return JSON.stringify(answer);
    const json = Readable.from(jsonOf(list.pieces), { objectMode: false });
    if (gzip) reply.header('content-encoding', gzip);
    // Fastify sends a stream as it is, and reports its errors, although its types allow only a string.
    const body = gzip ? pipeline(json, createGzip({ level: 1 }), () => undefined) : json;
    return body as unknown as string;
  });
  // As JSON, which is all that an answer is ever turned into, it is that array.
  return list as unknown as Row[];
}
