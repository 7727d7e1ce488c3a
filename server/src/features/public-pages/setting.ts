import type { Db } from '../../platform/db/database';
import { NotFoundError } from '../../platform/errors';
import { loadOrganisation, type OrganisationDetails } from '../organisation';

/** The organisation's details, or a 404 if it has not turned public pages on. */
export async function requirePublicPages(db: Db): Promise<OrganisationDetails> {
  const organisation = await loadOrganisation(db);
  if (!organisation.publicPages) throw new NotFoundError('This portal has no public pages.');
  return organisation;
}
