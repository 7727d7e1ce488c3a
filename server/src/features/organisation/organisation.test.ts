import * as calls from '@vetportal/contract/organisation';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { privacyTerms } from './tables';

const portal = setUpPortal();
let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

const publish = (text, edited_version) =>
  admin.call(calls.publishTerms, { body: { text, edited_version } });

test('visitors read the name and the contact address that an admin sets', async () => {
  const edit = (body) => admin.call(calls.editOrganisation, { body });
  expect(await portal.visitor.call(calls.readOrganisation)).toEqual({
    name: 'Vet Portal',
    portal_name: 'Vet Portal',
    contact_address: '',
    public_pages: false,
    revision: 1,
  });
  await expect(edit({ name: ' ', contact_address: 'nowhere' })).rejects.toMatchObject({
    fields: { name: 'Name is required', contact_address: 'Enter a valid email' },
  });

  const body = { name: 'Kerala Vets', contact_address: 'help@example.org' };
  await edit({ ...body, name: 'First try' });
  await edit(body);
  expect(await portal.visitor.call(calls.readOrganisation)).toMatchObject({ ...body, revision: 3 });

  await edit({ portal_name: ' KV\nLearn ' });
  expect(await edit({})).toMatchObject({ ...body, portal_name: 'KV Learn' });
  expect(await edit({ portal_name: '' })).toMatchObject({ portal_name: 'Vet Portal' });
});

test('each change to the terms is one new version, and the earlier ones are kept', async () => {
  expect(await portal.visitor.call(calls.readTerms)).toMatchObject({ version: 1 });
  const twice = await Promise.all([publish('Ours', 1), publish('Ours', 1)]);

  expect(twice).toMatchObject([{ version: 2 }, { version: 2 }]);
  expect(await portal.visitor.call(calls.readTerms)).toMatchObject({ version: 2, text: 'Ours' });
  expect(await portal.platform.db.$count(privacyTerms)).toBe(2);
});

test("an edit of older terms does not overwrite another admin's", async () => {
  const { version } = await portal.visitor.call(calls.readTerms);
  await publish('Theirs', version);
  await expect(publish('Mine', version)).rejects.toMatchObject({
    status: 409,
    code: 'revision_conflict',
  });
});
