import { countries } from '@vetportal/contract/countries';
import { getDayInCountry } from '../../platform/days';
import type { Platform } from '../../platform/platform';
import { createThreadProxy } from '../../platform/threads/threads';
import type { PrintableCertificate } from '../certificate-pdf';
import { loadOrganisation } from '../organisation';
import type * as thread from './certificate-pdf.thread';
import { getCurrentDesign, loadCertificateDesigns, loadPrintableDesign } from './designs';
import { loadCertificateSettings } from './settings';
import type { Certificate } from './tables';
import { toPrintableCertificate } from './responses';

// Only the worker thread loads the PDF and font libraries.
const threadUrl = new URL('certificate-pdf.thread.ts', import.meta.url);

const createPrinter = (accountId: number) =>
  createThreadProxy<typeof thread>(threadUrl, {
    queue: 'short',
    accountId,
    tooComplex: 'This certificate could not be printed. Please tell an admin.',
  });

/** Counts against the holder's share of the thread queue, whoever requests the PDF. */
export async function printCertificateInThread(
  platform: Platform,
  certificate: Certificate,
): Promise<Buffer> {
  const designs = await loadCertificateDesigns(platform, [certificate]);
  return createPrinter(certificate.accountId).printCertificate({
    ...toPrintableCertificate(platform.settings.publicUrl, certificate),
    design: designs.get(certificate.designKey),
  });
}

/** One page for each country, as a certificate issued now would look. */
export async function printSamplesInThread(
  { db, files, clock, settings }: Platform,
  accountId: number,
): Promise<Buffer> {
  const organisation = await loadOrganisation(db);
  const settingsByCountry = await loadCertificateSettings(db);
  const samples: PrintableCertificate[] = [];
  for (const country of countries) {
    samples.push({
      serial: 'SAMPLE',
      kind: 'course',
      holder: 'Sample Name',
      registrationNumber: '0000000',
      country,
      title: `Sample for ${country}, not a valid certificate`,
      speaker: '',
      provider: organisation.name,
      providerAccreditationNumber: settingsByCountry[country].providerAccreditationNumber,
      credit: 1,
      withheldCredit: null,
      accreditationNumber: '',
      earnedOn: getDayInCountry(country, clock.now()),
      verifyUrl: settings.publicUrl,
      design: await loadPrintableDesign(files, getCurrentDesign(organisation, country)),
    });
  }
  return createPrinter(accountId).printSamples(samples);
}
