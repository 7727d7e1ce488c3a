import * as calls from '@vetportal/contract/branding';
import { getCountryFromHostname } from '@vetportal/contract/countries';
import { ValidationError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import {
  loadOrganisation,
  saveOrganisation,
  type OrganisationChanges,
  type OrganisationDetails,
} from '../organisation';
import { getLogoUrl } from './logo-urls';
import { storePreparedPicture } from './pictures';
import { toPageBranding } from './presentation';

const pictureFields = [
  { field: 'logo', column: 'logo', label: 'logo' },
  { field: 'logo_philippines', column: 'philippineLogo', label: 'Philippine logo' },
  { field: 'signature', column: 'signature', label: 'signature' },
] as const;

/** For the audit log. */
function describeBranding(saved: OrganisationDetails, changes: OrganisationChanges): string {
  const pictures = pictureFields
    .filter(({ column }) => changes[column] !== undefined)
    .map(({ column, label }) => (changes[column] ? `new ${label}` : `${label} removed`));
  return [
    saved.portalName || 'Default name',
    saved.mainColor || 'default colour',
    saved.signatoryName ? `signed by ${saved.signatoryName}` : 'no signatory',
    ...pictures,
  ].join(', ');
}

export function brandingRoutes(api: Api, { db, files, audit }: Platform): void {
  const toBrandingResponse = (details: OrganisationDetails): calls.Branding => ({
    portal_name: details.portalName,
    main_colour: details.mainColor,
    logo_url: details.logo && getLogoUrl(details, 'India', 'bar'),
    logo_philippines_url: details.philippineLogo && getLogoUrl(details, 'Philippines', 'bar'),
    signatory_name: details.signatoryName,
    signatory_title: details.signatoryTitle,
    sas_signature: files.personalUrl(details.signature),
    revision: details.revision,
  });

  api.handle(calls.readPageBranding, async ({ request }) =>
    toPageBranding(await loadOrganisation(db), getCountryFromHostname(request.hostname)),
  );

  api.handle(calls.readBranding, async () => toBrandingResponse(await loadOrganisation(db)), {
    scope: 'portal',
  });

  api.handle(
    calls.editBranding,
    {
      async prepare({ body, files: uploads }) {
        const changes: OrganisationChanges = {
          portalName: body.portal_name,
          mainColor: body.main_colour,
          signatoryName: body.signatory_name,
          signatoryTitle: body.signatory_title,
        };
        for (const { field, column } of pictureFields) {
          const upload = uploads.get(field);
          if (upload) {
            const { key, ...shape } = await storePreparedPicture(files, field, upload.key);
            [changes[column], changes[`${column}Shape`]] = [key, shape];
          } else if (body[`remove_${field}`]) {
            [changes[column], changes[`${column}Shape`]] = [null, null];
          }
        }
        return changes;
      },
      async run({ tx, body, caller }, changes) {
        const saved = await saveOrganisation(tx, changes, body.revision);
        if (!saved.signatoryName && (saved.signatoryTitle || saved.signature)) {
          throw new ValidationError(
            "Enter the signatory's name, or remove the title and signature",
            {
              field: 'signatory_name',
            },
          );
        }
        await audit(tx, caller, 'Changed branding', describeBranding(saved, changes));
        return toBrandingResponse(saved);
      },
    },
    { scope: 'portal' },
  );
}
