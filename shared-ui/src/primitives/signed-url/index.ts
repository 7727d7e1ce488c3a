export { useRenewal, withoutSignature, type Renew } from './renewal';
