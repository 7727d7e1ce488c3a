import type { Feature } from '../../platform/feature';
import { servePublicPictures } from './pictures';
import { publicRoutes } from './routes';
import { serveSitemap } from './sitemap';

/** What visitors, search engines and chat apps may know of published content. */
export const publicPagesFeature: Feature = {
  start(api, platform) {
    publicRoutes(api, platform);
    servePublicPictures(api.app, platform);
    serveSitemap(api.app, platform);
  },
};
