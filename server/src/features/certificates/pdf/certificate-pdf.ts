import type { Certificate } from '../tables';
import { verifyUrl } from '../wire';
import { printSheets } from './document';
import { drawGeneralTemplate } from './general-template';
import { drawIndiaTemplate } from './india-template';
import type { Sheet } from './sheet';
import { wordingOf } from './wording';

export function drawCertificate(sheet: Sheet, certificate: Certificate, publicUrl: string): void {
  const draw = certificate.country === 'India' ? drawIndiaTemplate : drawGeneralTemplate;
  draw(sheet, wordingOf(certificate, verifyUrl(publicUrl, certificate)));
}

export function printCertificate(certificate: Certificate, publicUrl: string): Promise<Buffer> {
  return printSheets(`Certificate ${certificate.serial}: ${certificate.title}`, (newSheet) => {
    drawCertificate(newSheet(), certificate, publicUrl);
  });
}
