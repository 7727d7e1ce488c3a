import { downloadMyData } from '@vetportal/contract/accounts';
import { dataLimits } from '@vetportal/contract/data';
import { deleteVets } from '@vetportal/contract/management';
import * as calls from '@vetportal/contract/module-data';
import { promoteModule, removeModule, rollBackModule } from '@vetportal/contract/releases';
import { eq, like, sql } from 'drizzle-orm';
import { auditEntries } from '../../platform/audit/tables';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { addReleases, publishManifest } from '@vetportal/test-support/seeds/releases';
import { moduleRows } from './tables';

const portal = setUpPortal();
let admin, vet, module;
let moduleCount = 0;

const toSchema = (properties, rest) => ({ type: 'object', properties, ...rest });
const doseFields = {
  drug: { type: 'string', title: 'Drug' },
  dose: { type: 'number', title: 'Dose', maximum: 100 },
  species: { type: 'array', items: { type: 'string' } },
};
const doses = (fields, rest) => ({
  name: 'doses',
  title: 'Doses',
  kind: 'shared',
  schema: toSchema({ ...doseFields, ...fields }, { required: ['drug'] }),
  ...rest,
});
const notes = (text, rest) => ({
  name: 'notes',
  title: 'Notes',
  kind: 'private',
  schema: toSchema({ text: { type: 'string', ...text } }),
  ...rest,
});
const settings = (digits) => ({
  schema: toSchema({ digits: { type: 'integer', default: 1, ...digits } }),
});

const publish = (version, declaration, percent) =>
  publishManifest(admin, module, version, declaration, percent);
const send = (who, call, collection, body, query) =>
  who.call(call, { query, body: { module, collection, ...body } });
const add = (who, collection, data) => send(who, calls.addRow, collection, { data });
const list = async (who, collection, body, query) =>
  (await send(who, calls.listRows, collection, body, query)).results.map(({ data }) => data);
const getStatus = (promise) =>
  promise.then(
    () => 'allowed',
    ({ status }) => status,
  );
const loadAudit = async () =>
  (
    await portal.platform.db
      .select()
      .from(auditEntries)
      .where(like(auditEntries.subject, `${module}, %`))
      .orderBy(auditEntries.id)
  ).map(({ subject }) => subject.replace(/^.*?: /, ''));

beforeAll(async () => {
  [admin, vet] = [await portal.admin(), await portal.vet()];
  await addReleases(portal.platform, 'shell', [100]);
});
beforeEach(async () => {
  module = `doses-${++moduleCount}x`;
  await publish('1.0.0', { settings: settings(), collections: [doses(), notes()] });
});

test('rows are filtered, searched, sorted and paged', async () => {
  await add(admin, 'doses', { drug: 'beta', dose: 10, species: ['Dog', 'Cat'] });
  await add(admin, 'doses', { drug: 'Álpha', dose: 9, species: ['Dog'] });
  await add(admin, 'doses', { drug: 'Gamma' });
  const drugs = async (...input) => (await list(vet, 'doses', ...input)).map(({ drug }) => drug);

  expect(await drugs({ sort: 'drug' })).toEqual(['Álpha', 'beta', 'Gamma']);
  expect(await drugs({ sort: '-dose' })).toEqual(['beta', 'Álpha', 'Gamma']);
  expect(await drugs({ where: { species: 'Cat' } })).toEqual(['beta']);
  expect(await drugs({ search: ['ALP dog'] })).toEqual(['Álpha']);
  expect(await drugs({ page_size: 2 }, { page: 2 })).toEqual(['Gamma']);
  for (const name of ['price', 'constructor', "drug'--"]) {
    for (const input of [{ sort: name }, { where: { [name]: 'A' } }])
      await expect(drugs(input)).rejects.toThrow(`${name} is not one of its fields`);
  }
});

test("an admin's changes are validated, checked for staleness and audited", async () => {
  await expect(add(admin, 'doses', { dose: '5', price: 1 })).rejects.toMatchObject({
    fields: {
      'data.drug': 'Drug is required',
      'data.dose': 'Dose must be a number',
      'data.price': 'price is not one of its fields',
    },
  });
  const { id: row_id, revision } = await add(admin, 'doses', { drug: 'A', dose: 5, species: [] });
  await send(admin, calls.editRow, 'doses', { row_id, revision, data: { dose: 6, species: null } });
  expect(await list(vet, 'doses')).toEqual([{ drug: 'A', dose: 6 }]);
  for (const call of [calls.editRow, calls.deleteRow]) {
    await expect(send(admin, call, 'doses', { row_id, revision, data: {} })).rejects.toMatchObject({
      code: 'revision_conflict',
    });
  }
  await send(admin, calls.deleteRow, 'doses', { row_id });
  expect(await loadAudit()).toEqual([
    'Drug "A", Dose 5, species []',
    'Dose from 5 to 6, species from [] to none',
    'Dose 6, Drug "A"',
  ]);
});

test('only a master admin writes shared rows, unless the manifest says who else may', async () => {
  const people = [
    await portal.admin({ role: 'admin', adminCountries: ['India', 'Philippines'] }),
    await portal.admin({ role: 'admin', adminCountries: ['India'] }),
    await portal.admin({ role: 'speaker' }),
    vet,
  ];
  const tryWriting = () =>
    Promise.all(people.map((who) => getStatus(add(who, 'doses', { drug: 'A' }))));
  const write = { audience: ['admin'], permission: 'content.edit' };

  expect(await tryWriting()).toEqual([403, 403, 403, 403]);
  await publish('1.1.0', { collections: [doses({}, { write })] }, 50);
  expect(await tryWriting()).toEqual([403, 403, 403, 403]);
  await admin.call(promoteModule, { body: { name: module } });
  expect(await tryWriting()).toEqual(['allowed', 403, 403, 403]);
  await publish('1.2.0', { collections: [doses({}, { write, countries: ['India'] })] });
  expect(await tryWriting()).toEqual(['allowed', 'allowed', 403, 403]);

  expect(await getStatus(list(await portal.vet({ status: 'pending' }), 'doses'))).toBe(403);
  expect(await getStatus(send(portal.visitor, calls.listPublicRows, 'doses'))).toBe(403);
});

test("a private row is its vet's alone, whatever a later manifest says", async () => {
  const { id: row_id } = await add(vet, 'notes', { text: 'Secret' });
  const everyone = { audience: ['vet', 'admin'] };
  await publish('1.1.0', { collections: [notes({}, { read: everyone, write: everyone })] });
  for (const other of [admin, await portal.vet()]) {
    expect(await list(other, 'notes', { row_id })).toEqual([]);
    expect(await getStatus(send(other, calls.editRow, 'notes', { row_id, data: {} }))).toBe(404);
    expect(await getStatus(send(other, calls.deleteRow, 'notes', { row_id }))).toBe(404);
  }
  await publish('1.2.0', {});
  await expect(publish('1.3.0', { collections: [notes({}, { kind: 'shared' })] })).rejects.toThrow(
    'the collection notes is private',
  );
});

test("a vet's rows are downloaded and erased, even after the module is removed", async () => {
  const write = { audience: ['vet', 'admin'] };
  await publish('1.1.0', { collections: [doses({}, { write }), notes()] });
  const owner = await portal.vet();
  await add(owner, 'notes', { text: 'Zanzibar' });
  const { id: row_id } = await add(owner, 'doses', { drug: 'Zanzibar' });
  expect(await getStatus(send(vet, calls.deleteRow, 'doses', { row_id }))).toBe(403);
  await send(admin, calls.editRow, 'doses', { row_id, data: { drug: 'Zanzibar 2' } });
  await admin.call(removeModule, { body: { name: module } });
  expect(await getStatus(list(owner, 'notes'))).toBe(404);

  expect(JSON.parse(await (await owner.call(downloadMyData)).text()).moduleRows).toMatchObject([
    { module, collection: 'doses', data: { drug: 'Zanzibar 2' } },
    { module, collection: 'notes', data: { text: 'Zanzibar' } },
  ]);
  await admin.call(deleteVets, { body: { user_id: [owner.id] } });
  const { db } = portal.platform;
  expect(await db.$count(moduleRows, eq(moduleRows.module, module))).toBe(0);
  expect((await loadAudit()).join()).not.toContain('Zanzibar');
});

test('concurrent writes cannot pass the limit on rows', async () => {
  await portal.platform.db.execute(sql`
    insert into module_rows (module, collection, is_private, account_id, data, updated_at)
    select ${module}, 'notes', true, ${vet.id}::int, '{}', now()
    from generate_series(2, ${dataLimits.privateRowsPerVet}::int)`);
  const writes = [1, 2, 3].map(() => getStatus(add(vet, 'notes', { text: 'Last' })));
  expect((await Promise.all(writes)).sort()).toEqual([409, 409, 'allowed']);

  // The row that does not fit is past the first batch of the check.
  await add(await portal.vet(), 'notes', { text: 'Confidential' });
  await expect(publish('1.1.0', { collections: [notes({ maxLength: 5 })] })).rejects.toMatchObject({
    status: 409,
    message: `${module} was not published: a stored row of the collection notes does not meet its schema: text can have at most 5 characters.`,
  });
});

test('settings are validated, and block a schema that they do not meet', async () => {
  const save = (data) => admin.call(calls.saveModuleSettings, { body: { module, data } });
  await expect(save({ digits: 1.5 })).rejects.toThrow('digits must be a whole number');
  await save({ digits: 5 });
  expect(await vet.call(calls.readSettings, { body: { module } })).toEqual({
    revision: 2,
    data: { digits: 5 },
  });
  expect(await getStatus(send(portal.visitor, calls.readPublicSettings))).toBe(403);
  await expect(publish('1.1.0', { settings: settings({ maximum: 3 }) })).rejects.toThrow(
    'its stored settings do not meet its schema: digits must be at most 3',
  );
  await save({ digits: null });
  await publish('1.1.0', { settings: settings({ maximum: 3 }) });
});

test('no release in use, or rolled back to, gets a row that it would misread', async () => {
  const row = { drug: 'A', unit: 'mcg' };
  await publish('1.1.0', { collections: [doses({ unit: { type: 'string' } })] }, 10);
  await expect(add(admin, 'doses', row)).rejects.toThrow('Version 1.0.0, which is in use');

  await admin.call(promoteModule, { body: { name: module } });
  const { id: row_id } = await add(admin, 'doses', row);
  const rollBack = () => admin.call(rollBackModule, { body: { name: module } });
  await expect(rollBack()).rejects.toThrow(`row ${row_id} of the collection doses`);
  await send(admin, calls.editRow, 'doses', { row_id, data: { unit: null } });
  await rollBack();
});

test('a rollback that stored data does not fit needs confirming, and loses none of it', async () => {
  await publish('1.1.0', { settings: settings({ type: 'number' }), collections: [notes()] });
  await admin.call(calls.saveModuleSettings, { body: { module, data: { digits: 1.5 } } });
  await publish('1.2.0', { collections: [notes({ maxLength: 2000 })] });
  const note = { text: 'x'.repeat(2000) };
  await add(vet, 'notes', note);
  const rollBack = (body) => admin.call(rollBackModule, { body: { name: module, ...body } });

  await expect(rollBack()).rejects.toMatchObject({
    code: 'fallback_forbidden',
    message: `${module} was not rolled back: a stored row of the collection notes does not meet its schema: text can have at most 1000 characters. Version 1.1.0 could not show that data, so this needs your confirmation.`,
  });
  await rollBack({ to_version: '1.0.0', confirm: true });
  expect(await list(vet, 'notes')).toEqual([note]);

  // The live release now fits neither the note nor the setting, yet a staged one can be ended.
  await publish('1.3.0', { collections: [notes({ maxLength: 2000 })] }, 10);
  expect(await getStatus(rollBack())).toBe('allowed');
});

test('of a write and a publish that it contradicts, only one succeeds', async () => {
  for (const maximum of [50, 40, 30, 20]) {
    const narrower = doses({ dose: { type: 'number', maximum } });
    const outcomes = await Promise.all([
      getStatus(publish(`1.${maximum}.0`, { collections: [narrower] })),
      getStatus(add(admin, 'doses', { drug: 'A', dose: maximum + 1 })),
    ]);
    expect(outcomes.filter((outcome) => outcome === 'allowed')).toHaveLength(1);
    await portal.platform.db.delete(moduleRows).where(eq(moduleRows.module, module));
  }
});

test('a schema that the portal does not support is not published', async () => {
  await expect(publish('1.1.0', { collections: [notes({ pattern: '(a+)+$' })] })).rejects.toThrow(
    'has pattern, which the portal does not support',
  );
});
