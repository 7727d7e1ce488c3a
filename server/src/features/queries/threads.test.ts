import { beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { listAuditEntries } from '@vetportal/contract/audit';
import { dayjs } from '@vetportal/contract/dayjs';
import * as calls from '@vetportal/contract/queries';
import { NoopLogger } from 'drizzle-orm';
import fc from 'fast-check';
import { createUniqueCategory } from '@vetportal/test-support/seeds/articles';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';
import { eraseAccounts } from '../accounts';
import { queriesFeature } from '.';
import { queries, queryReplies } from './tables';

const portal = setUpPortal();
let admin: Person;
let asker: Person;
let other: Person;

beforeAll(async () => {
  [admin, other] = [await portal.admin(), await portal.vet()];
});
beforeEach(async () => {
  await portal.platform.db.delete(queries);
  asker = await portal.vet({ name: 'Meera Nair', occupation: 'Student' });
});

async function ask(query_text: string, overrides = {}): Promise<number> {
  const body = { query_text, ...overrides } as never;
  return (await asker.call(calls.askGeneralQuery, { body })).query_id;
}
const answer = (query_id: number, query_answer: string, submit: '' | 'Public' = '') =>
  admin.call(calls.answerQuery, { body: { query_id, query_answer, submit } });
const followUp = (vet: Person, query_id: number, query_answer: string) =>
  vet.call(calls.followUpQuery, { body: { query_id, query_answer } });
const listAsAdmin = (body = {}) =>
  admin.call(calls.listAdminQueries, { query: { page: 1 }, body: body as never });
const listAsVet = (vet: Person, body = {}) =>
  vet.call(calls.listVetQueries, { query: { page: 1 }, body: body as never });
const listVisibleReplies = async (vet: Person) =>
  (await listAsVet(vet)).results.flatMap((thread) =>
    thread.answer_details.map((r) => r.query_answer),
  );
const listTextsOnTab = async (query_type: string) =>
  (await listAsAdmin({ query_type })).results.map((thread) => thread.query_text);

test('other vets cannot list, search, count or reply to a private thread', async () => {
  const id = await ask('A secret dose?');
  await answer(id, 'A secret answer');

  for (const body of [{}, { query_type: 'my_queries' }, { search_value: ['secret'] }]) {
    expect(await listAsVet(other, body)).toMatchObject({ count: 0, results: [] });
    expect((await listAsVet(asker, body)).count).toBe(1);
  }
  for (const targetId of [id, id + 1000]) {
    await expect(followUp(other, targetId, 'Me too')).rejects.toMatchObject({
      status: 404,
      message: 'There is no such query.',
    });
  }
});

test("a public thread shows the asker's occupation and never their name", async () => {
  const id = await ask('Which dose?');
  await answer(id, 'This one', 'Public');

  const page = await listAsVet(other);
  expect(page.results).toMatchObject([
    { creater_details: { occupation: 'Student' }, is_own: false },
  ]);
  expect(JSON.stringify(page)).not.toContain('Meera');
  expect((await listAsVet(other, { search_value: ['Meera'] })).count).toBe(0);
  expect((await listAsVet(other, { query_type: 'my_queries' })).count).toBe(0);
  expect((await listAsAdmin({ search_value: ['Meera'] })).count).toBe(1);
  await expect(followUp(other, id, 'Me too')).rejects.toMatchObject({ status: 403 });
});

test('a follow-up reopens the thread, and others see nothing of it until a public reply', async () => {
  const id = await ask('Which dose?');
  await answer(id, 'First', 'Public');
  const published = await listAsVet(other);

  await followUp(asker, id, 'And buffalo?');
  expect(await listTextsOnTab('Unanswered')).toEqual(['Which dose?']);
  expect(await listAsVet(other)).toEqual(published);
  await answer(id, 'Between us');
  expect(await listAsVet(other)).toEqual(published);
  expect((await listAsVet(other, { search_value: ['buffalo'] })).count).toBe(0);

  await answer(id, 'For all', 'Public');
  expect(await listVisibleReplies(other)).toEqual([
    'First',
    'And buffalo?',
    'Between us',
    'For all',
  ]);
});

test('a follow-up that came while the admin was writing is not published unread', async () => {
  const query_id = await ask('Which dose?');
  await followUp(asker, query_id, 'I am at Nair Clinic');
  const reply = (read_through: number) =>
    admin.call(calls.answerQuery, {
      body: { query_id, query_answer: 'This one', submit: 'Public', read_through },
    });

  await expect(reply(0)).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining('"I am at Nair Clinic"'),
  });
  expect(await listVisibleReplies(asker)).toEqual(['I am at Nair Clinic']);
  expect((await listAsVet(other)).count).toBe(0);

  const read = (await listAsAdmin()).results[0]?.answer_details[0]?.answer_id ?? 0;
  await reply(read);
  expect(await listVisibleReplies(other)).toEqual(['I am at Nair Clinic', 'This one']);
});

test('only an admin makes a thread public or private, and only an answered one', async () => {
  const query_id = await ask('Which dose?');
  const setVisibility = (query_visibilty: 'Public' | 'Private') =>
    admin.call(calls.setQueryVisibility, { body: { query_id, query_visibilty } });

  await expect(setVisibility('Public')).rejects.toThrow('Answer the query before');
  await answer(query_id, 'This one');
  const body = { query_id, query_answer: 'Thanks', submit: 'Public' };
  await asker.call(calls.followUpQuery, { body });
  expect((await listAsVet(other)).count).toBe(0);

  await setVisibility('Public');
  expect(await listVisibleReplies(other)).toEqual(['This one']);
  await answer(query_id, 'Between us');
  await setVisibility('Public');
  expect(await listVisibleReplies(other)).toEqual(['This one']);
  await setVisibility('Private');
  expect((await listAsVet(other)).count).toBe(0);
});

const loadLastReplyId = async (query_id: number) =>
  (await admin.call(calls.readAdminThread, { body: { query_id } })).answer_details.at(-1)
    ?.answer_id ?? 0;
const unreadError = (quoted: string) => ({
  status: 409,
  code: 'unread_replies',
  message: expect.stringContaining(quoted),
});

test('Make public, and a private reply, are rejected if a reply came since the list was loaded', async () => {
  const query_id = await ask('Which dose?');
  await answer(query_id, 'This one');
  const read_through = await loadLastReplyId(query_id);
  await followUp(asker, query_id, 'My phone is 98');
  const reply = { query_id, query_answer: 'Anything else?', read_through };
  await expect(admin.call(calls.answerQuery, { body: reply })).rejects.toMatchObject(
    unreadError('My phone'),
  );
  await answer(query_id, 'Between us');
  const setVisibility = (query_visibilty: string, read_through: number) =>
    admin.call(calls.setQueryVisibility, { body: { query_id, query_visibilty, read_through } });

  await expect(setVisibility('Public', read_through)).rejects.toMatchObject(
    unreadError('"My phone is 98", "Between us"'),
  );
  expect((await listAsVet(other)).count).toBe(0);
  await setVisibility('Public', await loadLastReplyId(query_id));
  expect(await listVisibleReplies(other)).toEqual(['This one', 'My phone is 98', 'Between us']);
  await setVisibility('Private', 0);
  expect((await listAsVet(other)).count).toBe(0);
});

test('Archive and Delete are rejected if there is an unread follow-up', async () => {
  const query_id = [await ask('Second'), await ask('First')].toReversed();
  await followUp(asker, query_id[1], 'It got worse');
  const act = (call, read_through: number[]) =>
    admin.call(call, { body: { query_id, read_through } });

  await expect(act(calls.archiveQueries, [0, 0])).rejects.toMatchObject(
    unreadError('"It got worse" (on "Second")'),
  );
  await expect(act(calls.archiveQueries, [0])).rejects.toMatchObject({ status: 400 });
  expect(await listTextsOnTab('archived')).toEqual([]);
  await act(calls.archiveQueries, [0, await loadLastReplyId(query_id[1])]);
  await expect(act(calls.deleteQueries, [0, 0])).rejects.toMatchObject(unreadError('It got worse'));
  expect(await listTextsOnTab('archived')).toHaveLength(2);
});

test("a restored thread's status follows its last reply, and the restore is audited", async () => {
  const query_id = [await ask('Waiting'), await ask('Done'), await ask('Reopened')];
  await answer(query_id[1], 'Yes');
  await answer(query_id[2], 'Yes');
  await followUp(asker, query_id[2], 'And?');
  await admin.call(calls.archiveQueries, { body: { query_id } });
  await admin.call(calls.restoreQueries, { body: { query_id } });
  await admin.call(calls.restoreQueries, { body: { query_id } });

  expect((await listTextsOnTab('unanswered')).sort()).toEqual(['Reopened', 'Waiting']);
  expect(await listAsAdmin({ query_type: 'answered' })).toMatchObject({
    count: 1,
    unanswered_count: 2,
    results: [{ query_text: 'Done' }],
  });
  const log = await admin.call(listAuditEntries, { body: { action: ['Restored queries'] } });
  expect(log.results).toMatchObject([{ subject: '3 queries' }]);
});

async function createLongThread(replies: number): Promise<[number, string[]]> {
  const queryId = await ask('Which dose?');
  const texts = Array.from({ length: replies }, (_, n) => `Reply ${n}`);
  const row = { queryId, authorId: asker.id, byAdmin: false, createdAt: new Date() };
  await portal.platform.db.insert(queryReplies).values(texts.map((text) => ({ ...row, text })));
  return [queryId, texts];
}

test('a long thread is paginated, and no page or count includes a hidden reply', async () => {
  const [query_id, texts] = await createLongThread(149);
  const read = (before?: number) => other.call(calls.readVetThread, { body: { query_id, before } });
  await expect(read()).rejects.toMatchObject({ status: 404 });
  await answer(query_id, 'For all', 'Public');
  await followUp(asker, query_id, 'Hidden');

  expect((await listAsAdmin()).results).toMatchObject([{ earlier_replies: 131 }]);
  const pages = (await listAsVet(other)).results;
  while (pages[0].earlier_replies > 0)
    pages.unshift(await read(pages[0].answer_details[0].answer_id));
  expect(pages.map((page) => page.earlier_replies)).toEqual([0, 30, 130]);
  const replies = pages.flatMap((page) => page.answer_details.map((each) => each.query_answer));
  expect(replies).toEqual([...texts, 'For all']);
  expect(JSON.stringify(await read(2 ** 31 - 1))).not.toMatch(/Hidden|Meera/);
});

test('private replies on a page that the admin never opened are not published', async () => {
  const [query_id] = await createLongThread(24);
  await answer(query_id, 'This one');
  const [{ answer_details: shown }] = (await listAsAdmin()).results;
  const read = { query_id, read_from: shown[0].answer_id, read_through: shown.at(-1).answer_id };
  const publish = (body) =>
    admin.call(calls.setQueryVisibility, { body: { ...body, query_visibilty: 'Public' } });
  const reply = () =>
    admin.call(calls.answerQuery, { body: { ...read, query_answer: 'Yes', submit: 'Public' } });

  await expect(publish(read)).rejects.toMatchObject(unreadError('5 earlier private replies'));
  await expect(reply()).rejects.toMatchObject(unreadError('5 earlier private replies'));
  expect((await listAsVet(other)).count).toBe(0);
  await publish({ ...read, read_from: read.read_from - 5 });
  // Those replies are public now, so the admin need not have read them.
  await expect(reply()).resolves.toEqual({ message: 'Reply sent successfully.' });
});

test('queries and replies share one rate limit per vet, which expires', async () => {
  const id = await ask('Which dose?');
  await Promise.all(
    Array.from({ length: calls.postRateLimits.perHour - 1 }, () => followUp(asker, id, 'Well?')),
  );
  await expect(followUp(asker, id, 'Well?')).rejects.toMatchObject({ status: 429 });
  await expect(ask('Another')).rejects.toMatchObject({ status: 429 });
  await other.call(calls.askGeneralQuery, { body: { query_text: 'Mine' } });
  portal.platform.clock.set(dayjs.utc().add(1, 'hour').add(1, 'second').toDate());
  await ask('Later');
  expect((await listAsAdmin()).count).toBe(3);
});

test('a search of many words finds the threads that contain all of them', async () => {
  const id = await ask('Zébu with 5% bloat');
  await answer(id, 'Trocar at once', 'Public');
  await followUp(asker, id, 'Secret xq');
  await answer(await ask('Goat with bloat'), 'Drench it', 'Public');
  const words = [
    'zebu',
    'WITH',
    'bloat',
    '5%',
    '%',
    '_',
    'trocar',
    'at',
    'secret',
    'xq',
    'meera',
    'drench',
  ];
  const searchableTexts = {
    admin: ['zebu with 5% bloat trocar at once secret xq meera', 'goat with bloat drench it meera'],
    vet: ['zebu with 5% bloat trocar at once', 'goat with bloat drench it'],
  };
  const countMatches = (texts: string[], searchWords: string[]) =>
    texts.filter((text) => searchWords.every((word) => text.includes(word.toLowerCase()))).length;
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(words, { minLength: 1, maxLength: 5 }),
      async (searchWords) => {
        const body = { search_value: [searchWords.join(' ')] };
        expect((await listAsAdmin(body)).count).toBe(
          countMatches(searchableTexts.admin, searchWords),
        );
        expect((await listAsVet(other, body)).count).toBe(
          countMatches(searchableTexts.vet, searchWords),
        );
      },
    ),
    {
      seed: 1,
      numRuns: 25,
      examples: [[['trocar', 'bloat', 'xq']], [['trocar', 'bloat', 'zebu', 'meera']]],
    },
  );
});

test('a search of 100 words reads its tables no more often than one of 10', async () => {
  const logged = jest.spyOn(NoopLogger.prototype, 'logQuery');
  async function countSelects(words: number) {
    logged.mockClear();
    await listAsAdmin({ search_value: Array.from({ length: words }, (_, n) => `word${n}`) });
    return logged.mock.calls.join().split('select ').length;
  }
  const [few, many] = [await countSelects(10), await countSelects(100)];
  logged.mockRestore();
  expect(few).toBeGreaterThan(10);
  expect(many).toBe(few);
});

test('a double submit creates one query, one reply and one email', async () => {
  const callTwice = (person, call, body) =>
    Promise.all([1, 2].map(() => person.call(call, { body }, 'k')));
  const [{ query_id: id }, { query_id: again }] = await callTwice(asker, calls.askGeneralQuery, {
    query_text: 'Which dose?',
  });
  await callTwice(admin, calls.answerQuery, { query_id: id, query_answer: '<b>5 mg</b>' });

  expect(again).toBe(id);
  expect(await listVisibleReplies(asker)).toEqual(['<b>5 mg</b>']);
  const mails = await portal.mailTo(asker.email);
  expect(mails.map((mail) => mail.subject)).toEqual(['Your query has been answered']);
  expect(mails[0]?.text).toMatch(/Which dose\?.*<b>5 mg<\/b>.*\/queries\?thread=\d+/s);
});

test('only archived queries are deleted, all or none, and they cannot be answered', async () => {
  const [old, open] = [await ask('Old'), await ask('Open')];
  await admin.call(calls.archiveQueries, { body: { query_id: [old] } });
  const remove = (...query_id: number[]) => admin.call(calls.deleteQueries, { body: { query_id } });

  await expect(answer(old, 'Late')).rejects.toThrow('An archived query cannot be answered.');
  await expect(remove(old, open)).rejects.toThrow('"Open" is not one');
  await expect(remove(old, open + 1000)).rejects.toMatchObject({ status: 404 });
  expect([await listTextsOnTab('archived'), await listTextsOnTab('unanswered')]).toEqual([
    ['Old'],
    ['Open'],
  ]);

  await remove(old);
  expect(await listAsAdmin()).toMatchObject({ count: 1, unanswered_count: 1 });
});

test("each of the admin's filters narrows the list", async () => {
  const query_category = await createUniqueCategory(admin);
  await answer(await ask('Wanted', { query_category, content_type: 'Courses' }), 'Yes', 'Public');
  portal.platform.clock.set(dayjs.utc().subtract(40, 'day').toDate());
  await ask('Other');
  portal.platform.clock.set(null);

  for (const filter of [
    { query_category: [query_category] },
    { content_type: ['Courses'] },
    { query_visibilty: ['Public'] },
    { search_value: ['WANT yes'] },
    { show_content_from: { fixed: '1 Month' } },
    { query_type: 'answered' },
  ]) {
    expect(await listAsAdmin(filter)).toMatchObject({
      count: 1,
      results: [{ query_text: 'Wanted' }],
    });
  }
});

test('a query and a reply have 1 to 2000 characters', async () => {
  await expect(ask('  ')).rejects.toThrow('Please enter a query');
  await expect(ask('?'.repeat(2001))).rejects.toThrow('at most 2000');
  const id = await ask('?'.repeat(2000));
  await expect(answer(id, ' ')).rejects.toThrow('Please enter a reply');
  await expect(answer(id, '!'.repeat(2001))).rejects.toThrow('at most 2000');
  await expect(answer(id, '!'.repeat(2000))).resolves.toBeDefined();
});

test('a vet can download their threads, which outlive the account without a name', async () => {
  const { platform } = portal;
  const id = await ask('Which dose?');
  await followUp(asker, id, 'For a goat');
  expect(await queriesFeature.personalData?.(platform.db, asker.id)).toMatchObject({
    Queries: [{ text: 'Which dose?', replies: [{ from: 'You', text: 'For a goat' }] }],
  });

  await platform.db.transaction((tx) => eraseAccounts(tx, platform, [asker.id], asker));
  await answer(id, 'This one');

  const [thread] = (await listAsAdmin()).results;
  expect(thread?.creater_details).toEqual({ full_name: '', occupation: '' });
  expect(thread?.answer_details).toHaveLength(2);
});
