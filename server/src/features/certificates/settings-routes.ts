import * as calls from '@vetportal/contract/certificate-waits';
import { count, eq } from 'drizzle-orm';
import { requireNextRevision } from '../../platform/db/revisions';
import { expectOne } from '../../platform/db/rows';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { releaseNextBatch } from './release-certificates';
import { loadCertificateSettings } from './settings';
import { certificateSettings, waitingCertificates } from './tables';
import { holderJoin, waitsForLicenceSql } from './waiting-certificates';

export function settingsRoutes(api: Api, { db, audit, clock }: Platform): void {
  api.handle(
    calls.listCertificateSettings,
    async ({ caller }) => {
      const settings = await loadCertificateSettings(db);
      const waiting = await db
        .select({ country: accounts.country, count: count() })
        .from(waitingCertificates)
        .innerJoin(accounts, holderJoin)
        .where(waitsForLicenceSql)
        .groupBy(accounts.country);
      return caller.adminCountries.map((country) => ({
        country,
        provider_accreditation_number: settings[country].providerAccreditationNumber,
        licence_required: settings[country].licenceRequired,
        waiting_count: waiting.find((each) => each.country === country)?.count ?? 0,
        revision: settings[country].revision,
      }));
    },
    { scope: 'filtered' },
  );

  api.handle(
    calls.saveCertificateSettings,
    async ({ tx, caller, body }) => {
      const { country, provider_accreditation_number: number, licence_required: required } = body;
      const isThisCountry = eq(certificateSettings.country, country);
      await tx.insert(certificateSettings).values({ country }).onConflictDoNothing();
      const saved = expectOne(
        await tx.select().from(certificateSettings).where(isThisCountry).for('update'),
      );
      const revision = requireNextRevision(saved, body.revision, 'setting');
      await tx
        .update(certificateSettings)
        .set({ providerAccreditationNumber: number, licenceRequired: required, revision })
        .where(isThisCountry);
      await releaseNextBatch(tx, clock.now(), eq(accounts.country, country));
      const subject = `${country}: provider's accreditation number ${number || 'none'}; licence details ${required ? 'required' : 'not required'}`;
      await audit(tx, caller, 'Changed certificate settings', subject);
      return { message: `Certificate settings for ${country} saved` };
    },
    { scope: ({ body }) => [{ countries: [body.country] }] },
  );
}
