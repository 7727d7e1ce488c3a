import { timingSafeEqual } from 'node:crypto';
import { count } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { pingTimeout } from './db/database';
import { NotFoundError, UnauthorizedError } from './errors';
import { getBearerToken } from './http/access';
import { countDueJobs } from './jobs/pg-boss-tables';
import { getQuietLevel } from './log';
import { unsentMail } from './mail/tables';
import type { Platform } from './platform';
import { hashToken } from './secrets/tokens';
import { withTimeLimit } from './time-limit';

/** Serves Prometheus metrics at `/metrics`, only to requests with METRICS_TOKEN. */
export async function serveMetrics(app: FastifyInstance, platform: Platform): Promise<void> {
  const { metricsToken } = platform.settings;
  const options = { config: { audience: 'public' }, logLevel: getQuietLevel(app.log) } as const;
  if (!metricsToken) {
    app.get('/metrics', options, () => {
      throw new NotFoundError('Metrics are off until METRICS_TOKEN is set.');
    });
    return;
  }

  const read = await collectMetrics(app, platform);
  const digest = (token = '') => Buffer.from(hashToken(token));
  app.get('/metrics', options, async (request, reply) => {
    if (!timingSafeEqual(digest(getBearerToken(request)), digest(metricsToken))) {
      throw new UnauthorizedError('Metrics need METRICS_TOKEN as a bearer token.');
    }
    const { type, text } = await read();
    return reply.type(type).header('cache-control', 'no-store').send(text);
  });
}

async function collectMetrics(app: FastifyInstance, { db }: Platform) {
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `vetportal_${name}`, help, labelNames, registers });
  collectDefaultMetrics({ register: registry });

  const requests = new Histogram({
    name: 'vetportal_http_request_duration_seconds',
    help: 'Time taken to answer a request',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  // The route's pattern, never the path, so that no id or key becomes a label.
  app.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const labels = { method, route: routeOptions.url ?? 'unknown', status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
    done();
  });

  const up = gauge('database_up', '1 if the database answers');
  const mail = gauge('unsent_mail', 'E-mails not yet sent, in the whole portal', 'state');
  const jobs = gauge('jobs_due', 'Jobs due but not yet begun, in the whole portal', 'queue');

  async function readQueues(): Promise<void> {
    const [emailCounts = { all: 0, failed: 0 }] = await db
      .select({ all: count(), failed: count(unsentMail.lastError) })
      .from(unsentMail);
    mail.set({ state: 'waiting' }, emailCounts.all - emailCounts.failed);
    mail.set({ state: 'failed' }, emailCounts.failed);
    for (const { queue, due } of await countDueJobs(db)) jobs.set({ queue }, due);
  }

  return async () => {
    // Process metrics are still returned when the database is down, which is when they matter most.
    try {
      await withTimeLimit('The database', pingTimeout, readQueues());
      up.set(1);
    } catch {
      mail.reset();
      jobs.reset();
      up.set(0);
    }
    return { type: registry.contentType, text: await registry.metrics() };
  };
}
