// Draws certificates for `certificates` and `cpd`. It is kept out of their index files because it
// loads the PDF and font libraries: outside a worker thread, import only its types.

export { drawCertificate, printCertificate, printSamples } from './certificate-pdf';
export { drawLogo, type PrintableDesign } from './design';
export { colors } from './graphics';
export type { PrintableCertificate } from './certificate-text';
