export { printCertificate, printSamples } from '../certificate-pdf';
