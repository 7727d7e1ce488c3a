import type { Feature } from '../../platform/feature';
import { createMailBrandLoader } from './presentation';
import { brandingRoutes } from './routes';
import { serveLogos } from './serve-logos';

export { getLogo, toStoredPicture, type StoredPicture } from './brand';
export { getLogoUrl } from './logo-urls';
export { toMailBrand, toPageBranding } from './presentation';

/** The portal's own name, logos, colour and signatory. The organisation's row stores them. */
export const brandingFeature: Feature = {
  start(api, platform) {
    brandingRoutes(api, platform);
    serveLogos(api.app, platform);
    platform.mail.setBrandLoader(createMailBrandLoader(platform.settings.publicUrl));
  },
};
