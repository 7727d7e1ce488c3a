import { renderPdf } from '../../platform/pdf/document';
import { drawGeneralTemplate } from './general-template';
import { drawIndiaTemplate } from './india-template';
import type { Sheet } from '../../platform/pdf/sheet';
import { toCertificateText, type PrintableCertificate } from './certificate-text';

export function drawCertificate(sheet: Sheet, certificate: PrintableCertificate): void {
  const draw = certificate.country === 'India' ? drawIndiaTemplate : drawGeneralTemplate;
  draw(sheet, toCertificateText(certificate), certificate.design);
}

export function printCertificate(certificate: PrintableCertificate): Promise<Buffer> {
  return renderPdf(`Certificate ${certificate.serial}: ${certificate.title}`, (newSheet) => {
    drawCertificate(newSheet(), certificate);
  });
}

export function printSamples(certificates: PrintableCertificate[]): Promise<Buffer> {
  return renderPdf('Sample certificates', (newSheet) => {
    for (const certificate of certificates) drawCertificate(newSheet(), certificate);
  });
}
