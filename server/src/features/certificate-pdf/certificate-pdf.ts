import { printSheets } from '../../platform/pdf/document';
import { drawGeneralTemplate } from './general-template';
import { drawIndiaTemplate } from './india-template';
import type { Sheet } from '../../platform/pdf/sheet';
import { wordingOf, type PrintableCertificate } from './wording';

export function drawCertificate(sheet: Sheet, certificate: PrintableCertificate): void {
  const draw = certificate.country === 'India' ? drawIndiaTemplate : drawGeneralTemplate;
  draw(sheet, wordingOf(certificate));
}

export function printCertificate(certificate: PrintableCertificate): Promise<Buffer> {
  return printSheets(`Certificate ${certificate.serial}: ${certificate.title}`, (newSheet) => {
    drawCertificate(newSheet(), certificate);
  });
}
