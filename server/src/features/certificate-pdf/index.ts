// Draws certificates and summary pages for other features. It is kept out of their index files because
// it loads the PDF and font libraries: outside a worker thread, import only its types.

export { drawCertificate, printCertificate, printSamples } from './certificate-pdf';
export type { PrintableDesign } from './design';
export { colors } from './graphics';
export type { PrintableCertificate } from './certificate-text';
export { fullWidth, margin, SummaryPages, type Table } from './summary-pages';
