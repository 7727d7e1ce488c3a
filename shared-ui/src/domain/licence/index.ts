export { LicenceForm } from './LicenceForm';
export { RenewalDateField } from './RenewalDateField';
