import { countries, type Country } from '@vetportal/contract/countries';
import type { Db } from '../../platform/db/database';
import { certificateSettings } from './tables';

type Settings = Omit<typeof certificateSettings.$inferSelect, 'country'>;

const defaultSettings: Settings = {
  providerAccreditationNumber: '',
  licenceRequired: false,
  revision: 1,
};

export async function loadCertificateSettings(db: Db): Promise<Record<Country, Settings>> {
  const rows = await db.select().from(certificateSettings);
  const entries = countries.map((country) => [
    country,
    rows.find((row) => row.country === country) ?? defaultSettings,
  ]);
  return Object.fromEntries(entries) as Record<Country, Settings>;
}
