import * as calls from '@vetportal/contract/organisation';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { organisationOf, saveOrganisation } from './details';
import { currentTerms, reviseTerms, type TermsVersion } from './terms';

function termsOnWire({ version, text, publishedAt }: TermsVersion): calls.Terms {
  return { version, text, published_at: publishedAt?.toISOString() ?? null };
}

export function organisationRoutes(api: Api, { db, clock, audit }: Platform): void {
  api.handle(calls.readOrganisation, async () => {
    const { name, contactAddress } = await organisationOf(db);
    return { name, contact_address: contactAddress };
  });

  api.handle(calls.readTerms, async () => termsOnWire(await currentTerms(db)));

  api.handle(calls.editOrganisation, async ({ tx, body, caller }) => {
    await saveOrganisation(tx, { name: body.name, contactAddress: body.contact_address });
    const subject = [body.name, body.contact_address].filter(Boolean).join(', ');
    await audit(tx, caller, 'Changed organisation settings', subject);
    return body;
  });

  api.handle(calls.publishTerms, async ({ tx, body, caller }) => {
    const revision = { edited: body.edited_version, text: body.text, now: clock.now() };
    const added = await reviseTerms(tx, revision);
    if (added) await audit(tx, caller, 'Published privacy terms', `Version ${added.version}`);
    return termsOnWire(added ?? (await currentTerms(tx)));
  });
}
