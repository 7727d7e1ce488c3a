import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { audiences } from '@vetportal/contract/audience';
import { getCountryFromHostname } from '@vetportal/contract/countries';
import { resolveDestination } from '@vetportal/contract/destination';
import { findPreloadedExtensions, withExtensionReads } from '@vetportal/contract/extensions';
import {
  chooseReleases,
  preloadHintCookie,
  getPreloadLinks,
  renderRegistryScript,
  registryPlaceholder,
  trialCookie,
  type ManifestRead,
  type ManifestRoute,
  type RegistryEntry,
  type Release,
} from '@vetportal/contract/manifest';
import {
  getLoadingHeading,
  headingPlaceholder,
  selectCountryMarkup,
  resolveReads,
  readsElementId,
  formatTabTitle,
  videoLimitElementId,
} from '@vetportal/contract/page';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/db/database';
import { NotFoundError } from '../../platform/errors';
import { html, Markup } from '../../platform/html';
import { negotiateEncoding } from '../../platform/http/encoding';
import { getPortalName, loadOrganisation } from '../organisation';
import { applyBranding } from './page-branding';
import type { RegistryReader } from './registry';

const nonPagePaths = /^\/(api|assets|files)(\/|$)|^\/[^/]*\.\w+$/;
const maxRedirects = 3;

/** The screen that a browser is likely to show. */
interface InitialScreen {
  release: Release;
  route: ManifestRoute;
  reads: ManifestRead[];
}

/** Serves the shell's HTML, with the registry embedded, for every URL that no other route has. */
export function servePage(
  app: FastifyInstance,
  db: Db,
  readRegistry: RegistryReader,
  maxVideoBytes: number,
): void {
  app.get('/*', { config: { audience: 'public' } }, async (request, reply) => {
    const { url, cookies, headers, hostname } = request;
    if (nonPagePaths.test(splitUrl(url).pathname))
      throw new NotFoundError('There is no such address.');
    const [{ page, registry }, organisation] = await Promise.all([
      readRegistry(cookies[trialCookie]),
      loadOrganisation(db),
    ]);

    const initialScreen = predictInitialScreen(url, registry.entries, cookies[preloadHintCookie]);
    const videoLimit = html`<meta id="${videoLimitElementId}" content="${maxVideoBytes}" />`;
    const head = html`${videoLimit}${initialScreen && renderPreloadHints(initialScreen)}${new Markup(renderRegistryScript(registry))}`;
    const heading = getLoadingHeading(initialScreen?.route);
    const country = getCountryFromHostname(hostname);
    const title = formatTabTitle(initialScreen?.route.title, getPortalName(organisation));
    const body = applyBranding(selectCountryMarkup(country, page), organisation, country)
      .replace(/(?<=<title>)[^<]*/, () => html`${title}`.text)
      .replace(
        headingPlaceholder,
        () => html`${heading && html`<h1 aria-hidden="true">${heading}</h1>`}`.text,
      )
      .replace(registryPlaceholder, () => head.text);
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', vary: 'accept-encoding, cookie' });
    if (!negotiateEncoding(headers['accept-encoding'], ['gzip'])) return body;
    return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(body));
  });
}

function splitUrl(url: string) {
  const pathname = url.replace(/\?.*/s, '');
  return { pathname, search: url.slice(pathname.length), hash: '' };
}

/** Follows the same redirects as the shell will, such as a visitor's to the login page. */
function predictInitialScreen(
  url: string,
  entries: RegistryEntry[],
  hint = 'visitor.99',
): InitialScreen | undefined {
  const [hintedAudience, bucket] = hint.split('.');
  const audience = audiences.find((each) => each === hintedAudience) ?? 'visitor';
  const releases = chooseReleases(entries, Number(bucket));
  let address = splitUrl(url);
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    const destination = resolveDestination(releases, address, audience);
    if (destination.kind === 'no-data') break;
    if (destination.kind === 'page') {
      // Only the extensions' calls: their files would share the line with the page's and delay it,
      // so the shell preloads those. The cookie does not say what an admin may do.
      const extensions = findPreloadedExtensions(releases, destination, audience).filter(
        ({ extension }) => audience !== 'admin' || !extension.permission,
      );
      const reads = resolveReads(withExtensionReads(destination.route, extensions), address);
      return { ...destination, reads };
    }
    address = splitUrl(destination.to);
  }
  return undefined;
}

function renderPreloadHints({ release, route, reads }: InitialScreen): Markup {
  const preloads = getPreloadLinks(release, route).map(
    ({ href, as, integrity }) =>
      html`<link rel="preload" href="${href}" as="${as}" integrity="${integrity}" crossorigin />`,
  );
  const json = JSON.stringify(reads);
  return html`${preloads}
    <meta id="${readsElementId}" name="${readsElementId}" content="${json}" />`;
}
