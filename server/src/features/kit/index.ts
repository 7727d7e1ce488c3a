import { downloadKit, type Kit } from '@vetportal/contract/kit';
import type { Feature } from '../../platform/feature';
import { packKit } from './pack-kit';

export { packKit };

/** Gives module teams the packages that they build with. */
export const kitFeature: Feature = {
  start(api) {
    let kit: Kit | undefined;
    api.handle(downloadKit, async () => (kit ??= await packKit()), { scope: 'portal' });
  },
};
