import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import {
  chooseReleases,
  hintCookie,
  matchRoutes,
  preloadsOf,
  registryMarkup,
  registrySlot,
  trialCookie,
  type RegistryEntry,
} from '@vetportal/contract/manifest';
import type { FastifyInstance } from 'fastify';
import { html, Markup } from '../../platform/html';
import { Refusal } from '../../platform/refusal';
import { acceptedEncoding } from '../../platform/http/encoding';
import type { RegistryReader } from './registry';

const notPages = /^\/(api|assets|files)(\/|$)|^\/[^/]*\.\w+$/;

/** Answers every other address with the shell's page, which carries the registry. */
export function servePage(app: FastifyInstance, readRegistry: RegistryReader): void {
  app.get('/*', { config: { audience: 'public' } }, async ({ url, cookies, headers }, reply) => {
    const pathname = url.replace(/\?.*/, '');
    if (notPages.test(pathname)) throw new Refusal(404, 'There is no such address.');
    const { page, registry } = await readRegistry(cookies[trialCookie]);

    const head = html`${new Markup(registryMarkup(registry))}${preloadHints(registry.entries, pathname, cookies[hintCookie])}`;
    const body = page.replace(registrySlot, () => head.text);
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', vary: 'accept-encoding, cookie' });
    if (!acceptedEncoding(headers['accept-encoding'], ['gzip'])) return body;
    return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(body));
  });
}

function preloadHints(entries: RegistryEntry[], pathname: string, hint = 'visitor.99'): Markup[] {
  const [audience, bucket] = hint.split('.');
  const releases = chooseReleases(entries, Number(bucket));
  const match = matchRoutes(releases, pathname).find(({ route }) =>
    route.audience.some((each) => each === audience),
  );
  return (match ? preloadsOf(match.release, match.route) : []).map(
    ({ href, as, integrity }) =>
      html`<link rel="preload" href="${href}" as="${as}" integrity="${integrity}" crossorigin />`,
  );
}
