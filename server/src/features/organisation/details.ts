import type { Db } from '../../platform/db/database';
import { nextRevision } from '../../platform/db/revisions';
import { only } from '../../platform/db/rows';
import { organisation } from './tables';

export interface OrganisationDetails {
  name: string;
  /** An e-mail address. Empty until an admin sets it. */
  contactAddress: string;
  revision: number;
}

const startingDetails = { id: 1, name: 'Vet Portal', contactAddress: '', revision: 1 };

export async function organisationOf(db: Db): Promise<OrganisationDetails> {
  const [saved] = await db.select().from(organisation);
  return saved ?? startingDetails;
}

export async function saveOrganisation(
  tx: Db,
  details: Omit<OrganisationDetails, 'revision'>,
  seenRevision?: number | null,
): Promise<OrganisationDetails> {
  // Inserts the defaults, so that even the first save has a row to lock.
  await tx.insert(organisation).values(startingDetails).onConflictDoNothing();
  const current = only(await tx.select().from(organisation).for('update'));
  const revision = nextRevision(current, seenRevision, 'organisation');
  return only(
    await tx
      .update(organisation)
      .set({ ...details, revision })
      .returning(),
  );
}
