import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import {
  chooseRelease,
  hintCookie,
  matchRoutes,
  preloadsOf,
  registryMarkup,
  registrySlot,
  type RegistryEntry,
} from '@vetportal/contract/manifest';
import type { FastifyInstance } from 'fastify';
import { html, Markup } from '../../platform/html';
import type { Platform } from '../../platform/platform';
import { Refusal } from '../../platform/refusal';
import { acceptedEncoding } from './encoding';
import { registryReader } from './registry';

const notPages = /^\/(api|assets|files)(\/|$)|^\/[^/]*\.\w+$/;

/** Answers every other address with the shell's page, which carries the registry. */
export function servePage(app: FastifyInstance, platform: Platform): void {
  const readRegistry = registryReader(platform);

  app.get('/*', { config: { audience: 'public' } }, async ({ url, cookies, headers }, reply) => {
    const pathname = url.replace(/\?.*/, '');
    if (notPages.test(pathname)) throw new Refusal(404, 'There is no such address.');
    const { page, entries } = await readRegistry();
    if (!page) throw new Refusal(404, 'No shell has been published.');

    const head = html`${new Markup(registryMarkup(entries))}${preloadHints(entries, pathname, cookies[hintCookie])}`;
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
  const releases = entries.map((entry) => chooseRelease(entry, Number(bucket)));
  const match = matchRoutes(releases, pathname).find(({ route }) =>
    route.audience.some((each) => each === audience),
  );
  return (match ? preloadsOf(match.release, match.route) : []).map(
    ({ href, as, integrity }) =>
      html`<link rel="preload" href="${href}" as="${as}" integrity="${integrity}" crossorigin />`,
  );
}
