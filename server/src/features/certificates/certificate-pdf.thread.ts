export { printCertificate } from '../certificate-pdf';
