import { json } from 'node:stream/consumers';
import { getCountryFromHostname } from '@vetportal/contract/countries';
import { getAssetUrl } from '@vetportal/contract/manifest';
import { selectCountryMarkup } from '@vetportal/contract/page';
import type { FastifyInstance } from 'fastify';
import { NotFoundError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { getLogo, getLogoUrl } from '../branding';
import { loadOrganisation } from '../organisation';
import { readAsset } from './assets';
import { findWebManifestUrl, webManifestPath } from './page-branding';
import type { RegistryReader } from './registry';

const icons = [
  { variant: '192', sizes: '192x192', purpose: 'any' },
  { variant: '512', sizes: '512x512', purpose: 'any' },
  { variant: 'maskable', sizes: '512x512', purpose: 'maskable' },
] as const;

const assetUrlPattern = new RegExp(`^${getAssetUrl('([^/]+)', '(.+)')}$`);

/** Serves the shell's web app manifest, with the organisation's name, colour and icons in it. */
export function serveWebManifest(
  app: FastifyInstance,
  { db, storage }: Platform,
  readRegistry: RegistryReader,
): void {
  app.get(webManifestPath, { config: { audience: 'public' } }, async ({ hostname }, reply) => {
    const country = getCountryFromHostname(hostname);
    const page = selectCountryMarkup(country, (await readRegistry()).page);
    const [, module, file] = assetUrlPattern.exec(findWebManifestUrl(page) ?? '') ?? [];
    if (!module || !file) throw new NotFoundError('This shell has no web app manifest.');

    const details = await loadOrganisation(db);
    const { portalName, mainColor } = details;
    const ownIcons = icons.map(({ variant, ...icon }) => ({
      src: getLogoUrl(details, country, variant),
      type: 'image/png',
      ...icon,
    }));
    const manifest = {
      ...((await json(await readAsset(storage, module, file))) as object),
      ...(portalName && { name: portalName, short_name: portalName }),
      ...(mainColor && { theme_color: mainColor }),
      ...(getLogo(details, country) && { icons: ownIcons }),
    };
    reply.type('application/manifest+json').header('cache-control', 'no-cache');
    return JSON.stringify(manifest);
  });
}
