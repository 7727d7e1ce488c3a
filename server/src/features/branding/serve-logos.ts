import { defaultBrandColors } from '@vetportal/contract/brand-colors';
import { countries } from '@vetportal/contract/countries';
import type { FastifyInstance } from 'fastify';
import { NotFoundError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { loadOrganisation } from '../organisation';
import { getLogo } from './brand';
import { getLogoLayout, logoVariants } from './logo-layout';
import { getLogoVersion, logosPath } from './logo-urls';
import { renderStoredLogo } from './pictures';

interface LogoRequest {
  Params: { country: string; file: string };
  Querystring: { v?: unknown };
}

/** Serves each country's logo in the sizes that pages, icons and mail need. */
export function serveLogos(app: FastifyInstance, { db, files }: Platform): void {
  // One entry for each country and variant, so that requests cannot make it draw again and again.
  const cache = new Map<string, { version: string; picture: Promise<Buffer> }>();

  app.get<LogoRequest>(
    `${logosPath}/:country/:file`,
    { config: { audience: 'public' } },
    async ({ params, query }, reply) => {
      const country = countries.find((each) => each.toLowerCase() === params.country);
      const variant = logoVariants.find((each) => `${each}.png` === params.file);
      const details = await loadOrganisation(db);
      const logo = country && getLogo(details, country);
      if (!logo || !variant) throw new NotFoundError('There is no such logo.');

      const [slot, version] = [`${country} ${variant}`, getLogoVersion(details, country)];
      let entry = cache.get(slot);
      if (entry?.version !== version) {
        const color = details.mainColor || defaultBrandColors.primary;
        const picture = renderStoredLogo(files, logo.key, getLogoLayout(logo, variant, color));
        entry = { version, picture };
        cache.set(slot, entry);
        picture.catch(() => cache.delete(slot));
      }
      const content = await entry.picture;
      const isCurrent = query.v === version;
      return reply
        .type('image/png')
        .headers({
          'cache-control': isCurrent ? 'public, max-age=31536000, immutable' : 'no-cache',
          // Webmail shows it from another origin.
          'cross-origin-resource-policy': 'cross-origin',
        })
        .send(content);
    },
  );
}
