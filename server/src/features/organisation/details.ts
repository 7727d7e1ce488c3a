import type { Db } from '../../platform/db/database';
import { organisation } from './tables';

export interface OrganisationDetails {
  name: string;
  /** An e-mail address. Empty until an admin sets it. */
  contactAddress: string;
}

export async function organisationOf(db: Db): Promise<OrganisationDetails> {
  const { name, contactAddress } = organisation;
  const [saved] = await db.select({ name, contactAddress }).from(organisation);
  return saved ?? { name: 'Vet Portal', contactAddress: '' };
}

export async function saveOrganisation(tx: Db, details: OrganisationDetails): Promise<void> {
  await tx
    .insert(organisation)
    .values({ id: 1, ...details })
    .onConflictDoUpdate({ target: organisation.id, set: details });
}
