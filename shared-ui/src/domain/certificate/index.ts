export { CertificateButton } from './CertificateButton';
export { CreditFields, creditFormValues } from './CreditFields';
export { CreditLine } from './CreditLine';
export { StatusChip, statusNames } from './StatusChip';
