import { getOperationName } from '@vetportal/contract/call';
import { sql } from 'drizzle-orm';
import { listPortalTables } from './platform/backup/tables';
import { encodeRequest } from '@vetportal/test-support/fuzz/encode-request';
import { createPortalFixture } from '@vetportal/test-support/fuzz/portal-fixture';
import { generateValidInputs } from '@vetportal/test-support/fuzz/valid-inputs';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

// Makes every admins' call as each role and country. What each may do is listed here by path, and
// not read from the calls' own declarations, so a wrong declaration fails this test.

const matchesAny =
  (...patterns) =>
  ({ path }) =>
    patterns.some((pattern) => path.includes(pattern));

const isForMasters = matchesAny(
  ...['/api/releases/', '/api/mail/', '/api/organisation/', '/api/module_data/', '_choice/'],
  ...['/choices/', 'authenticator_policy/', '_admin/', '_admin_invitation/', '/admins/'],
  'change_role/',
);
const needsBothCountries = matchesAny('edit_category/', 'delete_category/');

const isSpeakersList = matchesAny(
  ...['course_homepage/', 'webinar_homepage/', 'querydetails/', 'import_quiz/'],
  ...['courses/admin/dropdown/', 'webinars/admin/dropdown/', 'queries/dropdown/'],
);
const isSpeakersRead = matchesAny(
  ...['admin/course/', 'quiz_details/', 'captions/', 'getcontent/', 'getwebinar/', 'thread/'],
  'answer_query/',
  'admin/evaluations/',
  'admin/lesson_text/',
  'admin/conversions/',
);
const isDraftEdit = (call) =>
  call.kind === 'mutation' && matchesAny('/curriculum/', 'edit_course/', 'edit_webinar/')(call);

/**
 * Calls that name no id or country, and so succeed for an admin of any country. An import of
 * credits takes another country's address for an unknown one.
 */
const namesNothing = (call) =>
  isSpeakersList(call) ||
  call.path.endsWith('/history/') ||
  matchesAny(
    ...['_homepage/', 'dropdown/', 'notifications/', 'first_steps/', 'vetdata/', 'audit/entries/'],
    ...[
      'create_category/',
      'speakers/admin/accounts/',
      'certificates/admin/list/',
      'certificates/admin/settings/',
      'targets/',
      'import_credits/',
    ],
    ...['imports/', 'member_invitations/', 'announcements/admin/courses/', 'reports/activities/'],
  )(call);

/** Calls that name only a country, and so succeed for an admin who names their own. */
const namesOnlyCountry = matchesAny(
  ...['create_course/', 'create_webinar/', 'create_content/', 'set_target/', 'import_vets/'],
  ...['admin_landingpage/', 'course_figures/', 'invite_members/', 'reports/credits'],
  'certificates/admin/save_settings/',
);

const [contentMark, vetMark] = ['zanzibar', 'tanganyika'];
/** A count above zero, except of the categories, which are shared, and of one's own audit entries. */
const anyCount =
  /^(?!.*(category_name.*revision|Exported vets)).*"(count|\w+_users|unseen\w*|created)":[1-9]/;

const portal = setUpPortal();
const people = {};
/** For each admins' call, an input that is valid for the fixture's rows, which are all India's. */
const inputs = new Map();
let portalFixture;

const run = (statements) => portal.platform.db.execute(sql.raw(`do $$ begin ${statements} end $$`));

async function addPeopleAndMarks() {
  for (const [name, role, adminCountries] of [
    ['master', 'master', []],
    ['India', 'admin', ['India']],
    ['Philippines', 'admin', ['Philippines']],
    ['both', 'admin', ['India', 'Philippines']],
    ['speaker', 'speaker', []],
    ['otherSpeaker', 'speaker', []],
  ]) {
    people[name] = await portal.admin({ role, adminCountries });
  }
  await run(`
    insert into course_assignments (content_id, account_id) select id, ${people.speaker.id} from courses;
    insert into webinar_assignments (content_id, account_id) select id, ${people.speaker.id} from webinars;
    update courses set title = '${contentMark}';
    update webinars set title = '${contentMark}';
    update articles set title = '${contentMark}';
    update queries set text = '${contentMark}';
    update audit_entries set subject = '${contentMark}';
    update accounts set name = '${vetMark}', clinic_name = '${vetMark}', city = '${vetMark}' where role is null;`);
}

async function send(person, call, input) {
  const { headers, ...request } = encodeRequest(call, input);
  const authorization = `Bearer ${person.token}`;
  return portal.app.inject({ ...request, headers: { ...headers, authorization } });
}

/** Sends `input`, and undoes what it changed. */
async function tryOut(person, call, input, prepare) {
  const response = await send(person, call, input);
  if (response.statusCode < 300 && call.kind === 'mutation') {
    await portalFixture.restore();
    await prepare?.();
  }
  return response;
}

function inCountry(input, country) {
  const code = country === 'India' ? '+91' : '+63';
  const convert = (text) => text.replace(/India|Philippines/g, country).replace(/\+91|\+63/g, code);
  const { files, ...sections } = input;
  const convertFile = (file) =>
    file.content.includes(',India') ? { ...file, content: convert(String(file.content)) } : file;
  return { ...JSON.parse(convert(JSON.stringify(sections))), files: files.map(convertFile) };
}

async function findAcceptedInput(person, call, prepare) {
  const reasons = [];
  // Generated filters would match nothing, so a list is first tried without any.
  const unfiltered = call.kind === 'query' && namesNothing(call) ? [{ body: {}, files: [] }] : [];
  for (const generated of [...unfiltered, ...generateValidInputs(call, portalFixture)]) {
    const input = inCountry(generated, 'India');
    const response = await tryOut(person, call, input, prepare);
    if (response.statusCode < 300) return { input };
    reasons.push(response.json().message);
  }
  return { reasons };
}

beforeAll(async () => {
  portalFixture = await createPortalFixture(portal, addPeopleAndMarks);
  // A speaker may reply, but not in public.
  portalFixture.examples.unshift([/^submit$/, undefined]);
  await portalFixture.restore();
  const refused = {};
  for (const call of portal.calls.filter(({ permission }) => permission)) {
    // These are refused before their input is read, so any input will do.
    if (isForMasters(call)) {
      inputs.set(call, generateValidInputs(call, portalFixture)[0]);
      continue;
    }
    const role = needsBothCountries(call) ? 'both' : 'India';
    const { input, reasons } = await findAcceptedInput(people[role], call);
    if (input) inputs.set(call, input);
    else refused[getOperationName(call)] = reasons;
  }
  if (Object.keys(refused).length > 0) throw new Error(JSON.stringify(refused, null, 2));
});
beforeEach(() => portalFixture.restore());

async function readRows() {
  const { db } = portal.platform;
  const tables = (await listPortalTables(db)).filter(
    (name) => !/tall|_to_count|counted|rate_limits|logins/.test(name),
  );
  const selects = tables.map((table) => `select '${table} ' || it::text as row from ${table} it`);
  return (await db.execute(sql.raw(selects.join(' union all ')))).rows.map(({ row }) => row);
}

/** Lists each call whose status is not 200 to 299 where `isAllowed`, or 403 elsewhere. */
async function findWrongOutcomes(
  person,
  { isAllowed, country = 'India', hidden = [], only, undo = true },
) {
  const wrong = [];
  for (const [call, input] of inputs) {
    if (only && !only(call)) continue;
    const { statusCode, body } = await (undo ? tryOut : send)(
      person,
      call,
      inCountry(input, country),
    );
    const isRight = isAllowed(call) ? statusCode < 300 : statusCode === 403;
    const leaks = hidden.filter((mark) => body.match(mark));
    if (!isRight || leaks.length > 0) {
      wrong.push(`${getOperationName(call)}: ${statusCode} ${leaks} ${body.slice(0, 200)}`);
    }
  }
  return wrong;
}

test('a master admin may make every call', async () => {
  const refused = [];
  for (const [call, input] of inputs) {
    const { statusCode } = await tryOut(people.master, call, input);
    const isRefused = isForMasters(call) ? [401, 403].includes(statusCode) : statusCode >= 300;
    if (isRefused) refused.push([call.path, statusCode]);
  }
  expect(refused).toEqual([]);
});

test("an admin may not make a master admin's calls, nor alone change what both countries share", async () => {
  const only = (call) => isForMasters(call) || needsBothCountries(call);
  expect(await findWrongOutcomes(people.India, { isAllowed: () => false, only })).toEqual([]);
  expect(await findWrongOutcomes(people.both, { isAllowed: needsBothCountries, only })).toEqual([]);
});

test.each([
  ['Philippines', 'India'],
  ['India', 'Philippines'],
])('an admin of %s neither sees nor changes what belongs to %s', async (own, other) => {
  const { rows } = await portal.platform.db.execute(sql`
    select table_name, column_name, udt_name from information_schema.columns
    where table_schema = 'public' and column_name in ('country', 'countries')
      and table_name !~ 'tall|cpd_target'`);
  const toMove = ({ table_name: table, column_name: column, udt_name: type }) =>
    `update ${table} set ${column} = replace(${column}::text, '${own}', '${other}')::${type};`;
  await run(rows.map(toMove).join(''));
  const before = await readRows();
  const options = { hidden: [contentMark, vetMark], undo: false };
  const succeeds = (call) => namesNothing(call) && !isForMasters(call);

  expect(
    await findWrongOutcomes(people[own], {
      ...options,
      hidden: [contentMark, vetMark, anyCount],
      country: other,
      isAllowed: succeeds,
    }),
  ).toEqual([]);
  // With their own country in the input, only the ids can be the reason for a refusal.
  const only = (call) => !succeeds(call);
  expect(
    await findWrongOutcomes(people[own], {
      ...options,
      country: own,
      isAllowed: namesOnlyCountry,
      only,
    }),
  ).toEqual([]);
  const after = new Set(await readRows());
  expect(before.filter((row) => !after.has(row))).toEqual([]);
});

test("a speaker neither sees nor changes another speaker's content", async () => {
  const before = await readRows();
  const options = {
    isAllowed: isSpeakersList,
    hidden: [contentMark, vetMark, anyCount],
    undo: false,
  };
  expect(await findWrongOutcomes(people.otherSpeaker, options)).toEqual([]);
  expect(await readRows()).toEqual(before);
});

test("a speaker reads their published content and replies, and sees no vet's details", async () => {
  await run(`update courses set published = true; update webinars set published = true;
    update queries set type = 'Courses', subject_id = 1;`);
  const isAllowed = (call) => isSpeakersList(call) || isSpeakersRead(call);
  expect(
    await findWrongOutcomes(people.speaker, { isAllowed, hidden: [vetMark], undo: false }),
  ).toEqual([]);
});

test("a speaker edits their own drafts, and not another speaker's", async () => {
  const makeDrafts = () =>
    run(
      `update courses set published = false; delete from enrolments; update webinars set published = false;`,
    );
  await makeDrafts();
  const outcomes = [];
  for (const call of [...inputs.keys()].filter(isDraftEdit)) {
    const { input, reasons } = await findAcceptedInput(people.speaker, call, makeDrafts);
    outcomes.push([
      call.path,
      input ? (await send(people.otherSpeaker, call, input)).statusCode : reasons,
    ]);
  }
  expect(outcomes.length).toBeGreaterThan(10);
  expect(outcomes.filter(([, status]) => status !== 403)).toEqual([]);
});

test('the marks show to an admin of their country, so the tests above could find a leak', async () => {
  const shown = await findWrongOutcomes(people.India, {
    isAllowed: () => true,
    only: (call) => call.kind === 'query' && !isForMasters(call),
    hidden: [contentMark, vetMark],
  });
  for (const path of [
    'course_homepage',
    'user_homepage',
    'audit/entries',
    'querydetails',
    'notifications',
  ]) {
    expect(shown.join()).toContain(path);
  }
});
