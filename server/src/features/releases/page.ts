import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { audiences } from '@vetportal/contract/audience';
import { countryOfHost } from '@vetportal/contract/countries';
import { destinationOf } from '@vetportal/contract/destination';
import {
  chooseReleases,
  hintCookie,
  preloadsOf,
  registryMarkup,
  registrySlot,
  trialCookie,
  type ManifestRead,
  type ManifestRoute,
  type RegistryEntry,
  type Release,
} from '@vetportal/contract/manifest';
import {
  headingOf,
  headingSlot,
  pageFor,
  readsAt,
  readsElementId,
  tabTitle,
} from '@vetportal/contract/page';
import type { FastifyInstance } from 'fastify';
import { NotFoundError } from '../../platform/errors';
import { html, Markup } from '../../platform/html';
import { acceptedEncoding } from '../../platform/http/encoding';
import type { RegistryReader } from './registry';

const notPages = /^\/(api|assets|files)(\/|$)|^\/[^/]*\.\w+$/;
const mostRedirects = 3;

/** The screen that a browser is likely to show. */
interface Opening {
  release: Release;
  route: ManifestRoute;
  reads: ManifestRead[];
}

/** Serves the shell's HTML, with the registry embedded, for every URL that no other route has. */
export function servePage(app: FastifyInstance, readRegistry: RegistryReader): void {
  app.get('/*', { config: { audience: 'public' } }, async (request, reply) => {
    const { url, cookies, headers, hostname } = request;
    if (notPages.test(partsOf(url).pathname)) throw new NotFoundError('There is no such address.');
    const { page, registry } = await readRegistry(cookies[trialCookie]);

    const opening = openingAt(url, registry.entries, cookies[hintCookie]);
    const head = html`${opening && hintsFor(opening)}${new Markup(registryMarkup(registry))}`;
    const heading = headingOf(opening?.route);
    const body = pageFor(countryOfHost(hostname), page)
      .replace(/(?<=<title>)[^<]*/, () => html`${tabTitle(opening?.route.title)}`.text)
      .replace(
        headingSlot,
        () => html`${heading && html`<h1 aria-hidden="true">${heading}</h1>`}`.text,
      )
      .replace(registrySlot, () => head.text);
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', vary: 'accept-encoding, cookie' });
    if (!acceptedEncoding(headers['accept-encoding'], ['gzip'])) return body;
    return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(body));
  });
}

function partsOf(url: string) {
  const pathname = url.replace(/\?.*/s, '');
  return { pathname, search: url.slice(pathname.length), hash: '' };
}

/** Follows the same redirects as the shell will, such as a visitor's to the login page. */
function openingAt(
  url: string,
  entries: RegistryEntry[],
  hint = 'visitor.99',
): Opening | undefined {
  const [hinted, bucket] = hint.split('.');
  const audience = audiences.find((each) => each === hinted) ?? 'visitor';
  const releases = chooseReleases(entries, Number(bucket));
  let address = partsOf(url);
  for (let redirects = 0; redirects <= mostRedirects; redirects++) {
    const destination = destinationOf(releases, address, audience);
    if (destination.kind === 'no-data') break;
    if (destination.kind === 'page')
      return { ...destination, reads: readsAt(destination.route, address) };
    address = partsOf(destination.to);
  }
  return undefined;
}

function hintsFor({ release, route, reads }: Opening): Markup {
  const preloads = preloadsOf(release, route).map(
    ({ href, as, integrity }) =>
      html`<link rel="preload" href="${href}" as="${as}" integrity="${integrity}" crossorigin />`,
  );
  const json = JSON.stringify(reads);
  return html`${preloads}<meta
      id="${readsElementId}"
      name="${readsElementId}"
      content="${json}"
    />`;
}
