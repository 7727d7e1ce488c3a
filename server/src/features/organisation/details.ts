import { defaultPortalName } from '@vetportal/contract/page-branding';
import type { Db } from '../../platform/db/database';
import { requireNextRevision } from '../../platform/db/revisions';
import { expectOne } from '../../platform/db/rows';
import { organisation } from './tables';

export type OrganisationDetails = typeof organisation.$inferSelect;

/** A field that is undefined stays as it is. */
export type OrganisationChanges = Partial<Omit<OrganisationDetails, 'id' | 'revision'>>;

const defaultDetails: OrganisationDetails = {
  id: 1,
  name: defaultPortalName,
  contactAddress: '',
  portalName: '',
  mainColor: '',
  logo: null,
  logoShape: null,
  philippineLogo: null,
  philippineLogoShape: null,
  signatoryName: '',
  signatoryTitle: '',
  signature: null,
  signatureShape: null,
  publicPages: false,
  revision: 1,
};

export const getPortalName = ({ portalName }: OrganisationDetails): string =>
  portalName || defaultPortalName;

/** Until the organisation is given a name, it goes by the portal's. */
const withEffectiveName = (details: OrganisationDetails) =>
  details.name === defaultDetails.name ? { ...details, name: getPortalName(details) } : details;

export async function loadOrganisation(db: Db): Promise<OrganisationDetails> {
  const [saved] = await db.select().from(organisation);
  return withEffectiveName(saved ?? defaultDetails);
}

export const loadPortalName = async (db: Db): Promise<string> =>
  getPortalName(await loadOrganisation(db));

export const hasOwnName = async (db: Db): Promise<boolean> =>
  (await loadOrganisation(db)).portalName !== '';

export async function saveOrganisation(
  tx: Db,
  changes: OrganisationChanges,
  seenRevision?: number | null,
): Promise<OrganisationDetails> {
  // Inserts the defaults, so that even the first save has a row to lock.
  await tx.insert(organisation).values(defaultDetails).onConflictDoNothing();
  const current = expectOne(await tx.select().from(organisation).for('update'));
  const revision = requireNextRevision(current, seenRevision, 'organisation');
  const saved = await tx
    .update(organisation)
    .set({ ...changes, revision })
    .returning();
  return withEffectiveName(expectOne(saved));
}
