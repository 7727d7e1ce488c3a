export { useUrlRenewal, withoutSignature, type RenewUrl } from './renewal';
