import { buffer } from 'node:stream/consumers';
import { countries, type Country } from '@vetportal/contract/countries';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Files } from '../../platform/files/files';
import type { Platform } from '../../platform/platform';
import { hashToken } from '../../platform/secrets/tokens';
import { getLogo, toStoredPicture, type StoredPicture } from '../branding';
import type { PrintableDesign } from '../certificate-pdf';
import { loadOrganisation, type OrganisationDetails } from '../organisation';
import { loadCertificateSettings } from './settings';
import { certificateDesigns, type Certificate } from './tables';

type Design = Omit<typeof certificateDesigns.$inferSelect, 'key'>;

/** What a certificate issued now in `country` would look like. */
export function getCurrentDesign(details: OrganisationDetails, country: Country): Design {
  const { portalName, mainColor, signatoryName, signatoryTitle, signature, signatureShape } =
    details;
  const logo = getLogo(details, country);
  return {
    portalName,
    color: mainColor,
    logo: logo?.key ?? null,
    logoShape: logo && { width: logo.width, height: logo.height, isLight: logo.isLight },
    signatoryName,
    signatoryTitle,
    signature,
    signatureShape,
  };
}

type Issuer = Pick<Certificate, 'provider' | 'providerAccreditationNumber' | 'designKey'>;

/** Records the current branding, and returns what a certificate in each country says of its issuer. */
export async function recordIssuer(tx: Db): Promise<(country: Country) => Issuer> {
  const settings = await loadCertificateSettings(tx);
  const details = await loadOrganisation(tx);
  const keys = new Map<Country, string>();
  for (const country of countries) {
    const design = getCurrentDesign(details, country);
    if (!Object.values(design).some(Boolean)) continue;
    const key = hashToken(JSON.stringify(design)).slice(0, 22);
    await tx
      .insert(certificateDesigns)
      .values({ key, ...design })
      .onConflictDoNothing();
    keys.set(country, key);
  }
  return (country) => ({
    provider: details.name,
    providerAccreditationNumber: settings[country].providerAccreditationNumber,
    designKey: keys.get(country) ?? null,
  });
}

/** Reads the design's pictures from storage. */
export async function loadPrintableDesign(files: Files, design: Design): Promise<PrintableDesign> {
  const read = async (picture: StoredPicture | null) =>
    picture && { ...picture, content: await buffer(await files.read(picture.key)) };
  return {
    ...design,
    logo: await read(toStoredPicture(design.logo, design.logoShape)),
    signature: await read(toStoredPicture(design.signature, design.signatureShape)),
  };
}

/** The designs of these certificates, by `designKey`. */
export async function loadCertificateDesigns(
  { db, files }: Platform,
  certificates: Certificate[],
): Promise<Map<string | null, PrintableDesign>> {
  const keys = [...new Set(certificates.flatMap(({ designKey }) => designKey ?? []))];
  const designs = new Map<string | null, PrintableDesign>();
  if (keys.length === 0) return designs;
  const rows = await db
    .select()
    .from(certificateDesigns)
    .where(inArray(certificateDesigns.key, keys));
  for (const row of rows) designs.set(row.key, await loadPrintableDesign(files, row));
  return designs;
}
