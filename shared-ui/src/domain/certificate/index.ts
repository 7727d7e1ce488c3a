export { CertificateButton } from './CertificateButton';
export { CreditFields, creditFormValues } from './CreditFields';
export { CreditLine } from './CreditLine';
export { formatDay } from './days';
export { StatusChip, statusNames } from './StatusChip';
