import { randomInt } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { audiences, type Audience } from '@vetportal/contract/audience';
import { getCountryFromHostname } from '@vetportal/contract/countries';
import {
  applyPublicPages,
  chooseReleases,
  getPreloadLinks,
  preloadHintCookie,
  registryPlaceholder,
  renderRegistryScript,
  trialCookie,
} from '@vetportal/contract/manifest';
import {
  formatTabTitle,
  getLoadingHeading,
  headingPlaceholder,
  readsElementId,
  selectCountryMarkup,
  videoLimitElementId,
} from '@vetportal/contract/page';
import { readNext } from '@vetportal/contract/portal-path';
import { laterAttribute } from '@vetportal/contract/template';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { NotFoundError } from '../../platform/errors';
import { html, Markup } from '../../platform/html';
import { negotiateEncoding } from '../../platform/http/encoding';
import type { Platform } from '../../platform/platform';
import { getPortalName, loadOrganisation } from '../organisation';
import { splitUrl, type InitialScreen } from './initial-screen';
import { applyBranding } from './page-branding';
import { createScreenPreparer } from './prerender/first-screen';
import { insertLinkPreview, insertPrerendered, insertVetTemplate } from './prerender/insert';
import type { RegistryReader } from './registry';

const nonPagePaths = /^\/(api|assets|files)(\/|$)|^\/[^/]*\.\w+$/;

/** Serves the shell's HTML, with the registry embedded, for every URL that no other route has. */
export function servePage(
  app: FastifyInstance,
  { db, storage, settings }: Platform,
  readRegistry: RegistryReader,
): void {
  const prepareScreen = createScreenPreparer(storage);

  app.get('/*', { config: { audience: 'public' } }, async (request, reply) => {
    const { url, cookies, headers, hostname } = request;
    if (nonPagePaths.test(splitUrl(url).pathname))
      throw new NotFoundError('There is no such address.');
    const [{ page, registry }, organisation] = await Promise.all([
      readRegistry(cookies[trialCookie]),
      loadOrganisation(db),
    ]);
    const { publicPages } = organisation;
    const country = getCountryFromHostname(hostname);
    const portalName = getPortalName(organisation);
    const { audience, bucket } = readHint(request, reply);
    const { screen, prerendered, vetTemplate, isLoginInstead } = await prepareScreen(
      request,
      applyPublicPages(chooseReleases(registry.entries, bucket), publicPages),
      audience,
      { country, portalName, publicPages },
    );

    const head = [
      html`<meta id="${videoLimitElementId}" content="${settings.fileSizeLimits.video}" />`,
      screen && renderPreloadLinks(screen, Boolean(prerendered ?? vetTemplate)),
      screen && renderReads(prerendered ? [] : screen.reads),
      new Markup(renderRegistryScript(registry)),
    ];
    const heading = getLoadingHeading(screen?.route);
    const linkPreview = prerendered?.linkPreview ?? {};
    const title = formatTabTitle(prerendered?.linkPreview?.title, screen?.route.title, portalName);
    let body = applyBranding(selectCountryMarkup(country, page), organisation, country)
      .replace(/(?<=<title>)[^<]*/, () => html`${title}`.text)
      .replace(
        headingPlaceholder,
        () => html`${heading && html`<h1 aria-hidden="true">${heading}</h1>`}`.text,
      );
    body = insertLinkPreview(body, linkPreview, { name: portalName, url: settings.publicUrl });
    if (screen && prerendered) {
      const { route, address } = screen;
      const next = route.preview ? address.pathname + address.search : readNext(address.search);
      body = insertPrerendered(body, prerendered, { screen, next, isLoginInstead });
    }
    if (screen && vetTemplate) body = insertVetTemplate(body, vetTemplate, screen);
    body = body.replace(registryPlaceholder, () => html`${head}`.text);

    // A filled page may name a certificate's holder.
    const cacheControl = prerendered ? 'private, no-cache' : 'no-cache';
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': cacheControl, vary: 'accept-encoding, cookie' });
    if (!negotiateEncoding(headers['accept-encoding'], ['gzip'])) return body;
    return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(body));
  });
}

/** A new visitor is given a rollout bucket here, so that the shell chooses the same releases. */
function readHint(
  { cookies }: FastifyRequest,
  reply: FastifyReply,
): { audience: Audience; bucket: number } {
  const hint = cookies[preloadHintCookie] ?? `visitor.${randomInt(100)}`;
  if (!cookies[preloadHintCookie])
    reply.setCookie(preloadHintCookie, hint, { path: '/', sameSite: 'lax' });
  const [hintedAudience, bucket] = hint.split('.');
  const audience = audiences.find((each) => each === hintedAudience) ?? 'visitor';
  return { audience, bucket: Number(bucket) };
}

/** A page that comes as HTML needs its styles at once. Its scripts wait, or they would delay it. */
function renderPreloadLinks({ release, route }: InitialScreen, hasHtml: boolean): Markup {
  const renderLinks = (type: 'style' | 'script', rel: string) =>
    getPreloadLinks(release, route)
      .filter(({ as }) => as === type)
      .map(({ href, integrity }) => {
        // prettier-ignore
        return html`<link rel="${rel}" href="${href}" as="${type}" integrity="${integrity}" crossorigin />`;
      });
  const scripts = renderLinks('script', 'preload');
  if (!hasHtml) return html`${renderLinks('style', 'preload')}${scripts}`;
  // prettier-ignore
  return html`${renderLinks('style', 'stylesheet')}<template ${laterAttribute}>${scripts}</template>`;
}

const renderReads = (reads: InitialScreen['reads']) =>
  html`<meta id="${readsElementId}" name="${readsElementId}" content="${JSON.stringify(reads)}" />`;
