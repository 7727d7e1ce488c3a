import * as calls from '@vetportal/contract/organisation';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import {
  getPortalName,
  loadOrganisation,
  saveOrganisation,
  type OrganisationDetails,
} from './details';
import { loadCurrentTerms, reviseTerms, type TermsVersion } from './terms';

function toTermsResponse({ version, text, publishedAt }: TermsVersion): calls.Terms {
  return { version, text, published_at: publishedAt?.toISOString() ?? null, revision: version };
}

function toOrganisationResponse(details: OrganisationDetails): calls.Organisation {
  return {
    name: details.name,
    portal_name: getPortalName(details),
    contact_address: details.contactAddress,
    public_pages: details.publicPages,
    revision: details.revision,
  };
}

export function organisationRoutes(api: Api, { db, clock, audit }: Platform): void {
  api.handle(calls.readOrganisation, async () =>
    toOrganisationResponse(await loadOrganisation(db)),
  );

  api.handle(calls.readTerms, async () => toTermsResponse(await loadCurrentTerms(db)));

  api.handle(
    calls.editOrganisation,
    async ({ tx, body, caller }) => {
      const details = {
        name: body.name,
        contactAddress: body.contact_address,
        portalName: body.portal_name,
        publicPages: body.public_pages,
      };
      const saved = await saveOrganisation(tx, details, body.revision);
      const publicPages =
        body.public_pages !== undefined && `public pages ${body.public_pages ? 'on' : 'off'}`;
      const subject = [saved.name, saved.contactAddress, saved.portalName, publicPages]
        .filter(Boolean)
        .join(', ');
      await audit(tx, caller, 'Changed organisation settings', subject);
      return toOrganisationResponse(saved);
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.publishTerms,
    async ({ tx, body, caller }) => {
      const seenRevision = body.revision ?? body.edited_version;
      const added = await reviseTerms(tx, { text: body.text, seenRevision, now: clock.now() });
      if (added) await audit(tx, caller, 'Published privacy terms', `Version ${added.version}`);
      return toTermsResponse(added ?? (await loadCurrentTerms(tx)));
    },
    { scope: 'portal' },
  );
}
