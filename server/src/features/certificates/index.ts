export {
  findCertificate,
  issueCertificate,
  issueCertificates,
  withdrawCertificates,
  type Activity,
} from './issuing';
export { certificates, creditColumn, type Certificate } from './tables';
export { certificateOnWire } from './wire';
