import type { Db } from '../../platform/db/database';
import { requireNextRevision } from '../../platform/db/revisions';
import { expectOne } from '../../platform/db/rows';
import { organisation } from './tables';

export interface OrganisationDetails {
  name: string;
  /** An e-mail address. Empty until an admin sets it. */
  contactAddress: string;
  revision: number;
}

const defaultDetails = { id: 1, name: 'Vet Portal', contactAddress: '', revision: 1 };

export async function loadOrganisation(db: Db): Promise<OrganisationDetails> {
  const [saved] = await db.select().from(organisation);
  return saved ?? defaultDetails;
}

async function loadOwnName(db: Db): Promise<string | undefined> {
  const [saved] = await db.select({ name: organisation.portalName }).from(organisation);
  return saved?.name || undefined;
}

export const loadPortalName = async (db: Db): Promise<string> =>
  (await loadOwnName(db)) ?? defaultDetails.name;

export const hasOwnName = async (db: Db): Promise<boolean> => Boolean(await loadOwnName(db));

export async function saveOrganisation(
  tx: Db,
  details: Omit<OrganisationDetails, 'revision'>,
  seenRevision?: number | null,
): Promise<OrganisationDetails> {
  // Inserts the defaults, so that even the first save has a row to lock.
  await tx.insert(organisation).values(defaultDetails).onConflictDoNothing();
  const current = expectOne(await tx.select().from(organisation).for('update'));
  const revision = requireNextRevision(current, seenRevision, 'organisation');
  return expectOne(
    await tx
      .update(organisation)
      .set({ ...details, revision })
      .returning(),
  );
}
