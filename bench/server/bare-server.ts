// The throughput baseline: a Fastify route that replays recorded SQL and responds with the rows. It
// has no plugins, logging, validation or query builder. Its argument is the recordings file.
import { readFileSync } from 'node:fs';
import Fastify from 'fastify';
import pg from 'pg';
import type { Recording } from './record-sql';

const recordings = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as Recording[];
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

/** Replays statements with their recorded concurrency. A transaction stays on one client. */
function replay(recording: Recording): Promise<unknown[]> {
  let client: pg.PoolClient | undefined;
  const results: Promise<unknown>[] = [];
  async function run({ after, name, text, values }: Recording[number]): Promise<unknown> {
    if (after !== undefined) await results[after];
    if (text === 'begin') client = await pool.connect();
    const { rows } = await (client ?? pool).query({ name, text, values });
    if (text === 'commit') client = void client?.release();
    return rows;
  }
  for (const statement of recording) results.push(run(statement));
  return Promise.all(results);
}

const app = Fastify();
app.get('/healthz', () => 'ok');
app.all<{ Params: { index: number } }>('/replay/:index', ({ params }) => {
  const recording = recordings[params.index];
  if (!recording) throw new Error('There is no such recording.');
  return replay(recording);
});
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
