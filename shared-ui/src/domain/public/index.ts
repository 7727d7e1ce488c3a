export { PublicPage, PublicPageLoader } from './PublicPage';
export { ShareButton } from './ShareButton';
