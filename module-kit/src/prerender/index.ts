export { joinList } from '@vetportal/contract/placeholders';
export { Each, When } from './blocks';
export { useIsHydrated } from './hydration';
export { LinkPreview } from './LinkPreview';
