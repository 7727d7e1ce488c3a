import { downloadMyData } from '@vetportal/contract/accounts';
import { logIn } from '@vetportal/contract/credentials';
import { clearDestination, refreshLogin } from '@vetportal/contract/login-state';
import { decideRegistrations, deleteVets, readUser } from '@vetportal/contract/management';
import { setDestination } from '@vetportal/contract/own-account';
import { eq } from 'drizzle-orm';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { hashPassword } from '../passwords/hashes';
import { accounts } from '../tables';

const portal = setUpPortal();
let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

const createPendingVet = (profile) =>
  portal.vet({ status: 'pending', approvedAt: null, ...profile });
const store = (person, destination) => person.call(setDestination, { body: { destination } });
const read = async (person) => (await person.call(refreshLogin)).destination;
const decide = (status, vets, more) =>
  admin.call(decideRegistrations, { body: { user_id: vets.map(({ id }) => id), status, ...more } });

async function readMailedLink({ email }) {
  const [link] = /https?:\S+/.exec((await portal.mailTo(email)).at(-1).text);
  return link.replace(portal.platform.settings.publicUrl, '');
}

test.each([
  ['has no profile', { status: 'incomplete' }],
  ['is waiting', { status: 'pending' }],
  ['was rejected', { status: 'rejected' }],
  ['was imported and has not accepted the terms', { importedAt: new Date() }],
])('a vet who %s keeps the latest destination', async (_, profile) => {
  const vet = await portal.vet(profile);
  await store(vet, '/course/5');
  expect(await store(vet, '/article/2')).toEqual({ stored: true });
  expect(await read(vet)).toBe('/article/2');
});

test('none is stored for an approved vet or an admin', async () => {
  for (const person of [await portal.vet(), admin]) {
    expect(await store(person, '/course/5')).toEqual({ stored: false });
    expect(await read(person)).toBeNull();
  }
});

test('only the path of a page of the portal is stored', async () => {
  const vet = await createPendingVet();
  await store(vet, '/search?q=foot and mouth');
  for (const other of [
    'https://other.example/a',
    '//other.example/a',
    '.other.example',
    '/api/a',
    '',
  ])
    await expect(store(vet, other)).rejects.toMatchObject({ status: 400 });
  expect(await read(vet)).toBe('/search?q=foot%20and%20mouth');
});

test('a bulk approval mails each vet a link to their own destination, or to the courses', async () => {
  const vets = [await createPendingVet(), await createPendingVet(), await createPendingVet()];
  await store(vets[0], '/course/5');
  await store(vets[1], '/webinarVetDetail?id=3&tab=queries');
  await decide('Approve', vets);
  const links = [];
  for (const vet of vets) links.push(await readMailedLink(vet));
  expect(links).toEqual(['/course/5', '/webinarVetDetail?id=3&tab=queries', '/courses']);
});

test('it outlasts a rejection, and does not make the profile that an admin has open stale', async () => {
  const vet = await createPendingVet();
  const { revision } = await admin.call(readUser, { params: { id: vet.id } });
  await store(vet, '/article/2');
  await decide('Reject', [vet], { revisions: [revision] });
  await decide('Approve', [vet]);
  expect(await readMailedLink(vet)).toBe('/article/2');
});

test('a login on another device finds it after the approval, until it is cleared', async () => {
  const password = 'Herd@health9';
  const vet = await createPendingVet({ passwordHash: await hashPassword(password) });
  const other = await createPendingVet({ destination: '/article/2' });
  await store(vet, '/course/5');
  await decide('Approve', [vet]);
  const login = await portal.visitor.call(logIn, { body: { username: vet.email, password } });
  const otherDevice = portal.withToken(login.id_token);
  expect(await read(otherDevice)).toBe('/course/5');
  await otherDevice.call(clearDestination);
  expect([await read(vet), await read(other)]).toEqual([null, '/article/2']);
});

test("it is in the vet's data, and is erased with the account", async () => {
  const vet = await createPendingVet();
  await store(vet, '/course/77');
  expect((await vet.send(downloadMyData)).json().profile.destination).toBe('/course/77');
  await admin.call(deleteVets, { body: { user_id: [vet.id] } });
  expect(await portal.platform.db.$count(accounts, eq(accounts.destination, '/course/77'))).toBe(0);
});
