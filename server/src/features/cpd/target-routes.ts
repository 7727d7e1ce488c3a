import type { Country } from '@vetportal/contract/countries';
import * as calls from '@vetportal/contract/cpd';
import { formatCredit } from '@vetportal/contract/numbers';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireNextRevision } from '../../platform/db/revisions';
import { expectOne } from '../../platform/db/rows';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { cpdTargetRevisions, cpdTargets } from './tables';

export function targetRoutes(api: Api, { db, audit }: Platform): void {
  api.handle(
    calls.cpdTargets,
    async ({ caller }) => {
      // Read first, so that a concurrent edit never pairs an old target with a new revision.
      const revisions = await db.select().from(cpdTargetRevisions);
      const targets = await db.select().from(cpdTargets);
      return caller.adminCountries.map((country) => {
        const target = targets.find((each) => each.country === country);
        return {
          country,
          credit: target?.credit ?? null,
          cycle_months: target?.cycleMonths ?? null,
          cycle_start: target?.cycleStart ?? '',
          note: target?.note ?? '',
          revision: revisions.find((each) => each.country === country)?.revision ?? 1,
        };
      });
    },
    { scope: 'filtered' },
  );

  api.handle(
    calls.setCpdTarget,
    async ({ tx, caller, body }) => {
      const { country, credit, cycle_months: cycleMonths, note } = body;
      await incrementRevision(tx, country, body.revision);
      if (!credit || !cycleMonths) {
        await tx.delete(cpdTargets).where(eq(cpdTargets.country, country));
        await audit(tx, caller, 'Removed CPD target', country);
        return { message: `${country} now has no CPD target` };
      }
      const target = { country, credit, cycleMonths, note, cycleStart: body.cycle_start || null };
      await tx
        .insert(cpdTargets)
        .values(target)
        .onConflictDoUpdate({ target: cpdTargets.country, set: target });
      const subject = `${country}: ${formatCredit(credit)} in a ${cycleMonths}-month cycle`;
      await audit(tx, caller, 'Set CPD target', subject);
      return { message: `CPD target for ${country} saved` };
    },
    { scope: ({ body }) => [{ countries: [body.country] }] },
  );
}

async function incrementRevision(
  tx: Db,
  country: Country,
  expectedRevision?: number | null,
): Promise<void> {
  const isThisCountry = eq(cpdTargetRevisions.country, country);
  await tx.insert(cpdTargetRevisions).values({ country }).onConflictDoNothing();
  const current = expectOne(
    await tx.select().from(cpdTargetRevisions).where(isThisCountry).for('update'),
  );
  await tx
    .update(cpdTargetRevisions)
    .set({ revision: requireNextRevision(current, expectedRevision, 'target') })
    .where(isThisCountry);
}
