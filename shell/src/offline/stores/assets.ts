/** The cache of released files and of the page. They are the same for every account. */
export const assetCacheName = 'vetportal.assets';

/** The one copy of the shell's HTML that stands in for every address. */
export const offlinePagePath = '/saved';
