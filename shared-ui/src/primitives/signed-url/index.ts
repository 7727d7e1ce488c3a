export { withoutSignature } from '@vetportal/contract/offline';
export { useUrlRenewal, type RenewUrl } from './renewal';
export { getPictureSources, type PictureSources } from './picture-sources';
