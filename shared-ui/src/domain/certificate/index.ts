export { CertificateButton } from './CertificateButton';
export { CreditFields, toCreditFormValues } from './CreditFields';
export { CreditLine } from './CreditLine';
export { CreditMeta } from './CreditMeta';
export { StatusChip } from './StatusChip';
export { useCertificateDownload } from './use-certificate-download';
