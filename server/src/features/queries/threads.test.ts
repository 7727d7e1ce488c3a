import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import * as calls from '@vetportal/contract/queries';
import { after, DAY } from '../../platform/clock';
import { newCategory } from '../../testing/articles';
import { setUpPortal, type Person } from '../../testing/test-portal';
import { eraseAccounts } from '../accounts';
import { queriesFeature } from '.';
import { queries } from './tables';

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

async function ask(query_text: string, more = {}): Promise<number> {
  const body = { query_text, ...more } as never;
  return (await asker.call(calls.askGeneralQuery, { body })).query_id;
}
const answer = (query_id: number, query_answer: string, submit: '' | 'Public' = '') =>
  admin.call(calls.answerQuery, { body: { query_id, query_answer, submit } });
const followUp = (vet: Person, query_id: number, query_answer: string) =>
  vet.call(calls.followUpQuery, { body: { query_id, query_answer } });
const desk = (body = {}) =>
  admin.call(calls.listAdminQueries, { query: { page: 1 }, body: body as never });
const seenBy = (vet: Person, body = {}) =>
  vet.call(calls.listVetQueries, { query: { page: 1 }, body: body as never });
const repliesSeenBy = async (vet: Person) =>
  (await seenBy(vet)).results.flatMap((thread) => thread.answer_details.map((r) => r.query_answer));
const onTab = async (query_type: string) =>
  (await desk({ query_type })).results.map((thread) => thread.query_text);

test('a private thread reaches no other vet by list, search, count or reply', async () => {
  const id = await ask('A secret dose?');
  await answer(id, 'A secret answer');

  for (const body of [{}, { query_type: 'my_queries' }, { search_value: ['secret'] }]) {
    expect(await seenBy(other, body)).toMatchObject({ count: 0, results: [] });
    expect((await seenBy(asker, body)).count).toBe(1);
  }
  for (const tried of [id, id + 1000]) {
    await expect(followUp(other, tried, 'Me too')).rejects.toMatchObject({
      status: 404,
      message: 'There is no such query.',
    });
  }
});

test("a public thread shows the asker's occupation and never their name", async () => {
  const id = await ask('Which dose?');
  await answer(id, 'This one', 'Public');

  const page = await seenBy(other);
  expect(page.results).toMatchObject([
    { creater_details: { occupation: 'Student' }, is_own: false },
  ]);
  expect(JSON.stringify(page)).not.toContain('Meera');
  expect((await seenBy(other, { search_value: ['Meera'] })).count).toBe(0);
  expect((await seenBy(other, { query_type: 'my_queries' })).count).toBe(0);
  expect((await desk({ search_value: ['Meera'] })).count).toBe(1);
  await expect(followUp(other, id, 'Me too')).rejects.toMatchObject({ status: 403 });
});

test('a follow-up reopens the thread, and others see nothing of it until a public reply', async () => {
  const id = await ask('Which dose?');
  await answer(id, 'First', 'Public');
  const published = await seenBy(other);

  await followUp(asker, id, 'And buffalo?');
  expect(await onTab('Unanswered')).toEqual(['Which dose?']);
  expect(await seenBy(other)).toEqual(published);
  await answer(id, 'Between us');
  expect(await seenBy(other)).toEqual(published);
  expect((await seenBy(other, { search_value: ['buffalo'] })).count).toBe(0);

  await answer(id, 'For all', 'Public');
  expect(await repliesSeenBy(other)).toEqual(['First', 'And buffalo?', 'Between us', 'For all']);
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
  expect(await repliesSeenBy(asker)).toEqual(['I am at Nair Clinic']);
  expect((await seenBy(other)).count).toBe(0);

  const read = (await desk()).results[0]?.answer_details[0]?.answer_id ?? 0;
  await reply(read);
  expect(await repliesSeenBy(other)).toEqual(['I am at Nair Clinic', 'This one']);
});

test('only an admin makes a thread public or private, and only an answered one', async () => {
  const query_id = await ask('Which dose?');
  const make = (query_visibilty: 'Public' | 'Private') =>
    admin.call(calls.setQueryVisibility, { body: { query_id, query_visibilty } });

  await expect(make('Public')).rejects.toThrow('Answer the query before');
  await answer(query_id, 'This one');
  const body = { query_id, query_answer: 'Thanks', submit: 'Public' };
  await asker.call(calls.followUpQuery, { body });
  expect((await seenBy(other)).count).toBe(0);

  await make('Public');
  expect(await repliesSeenBy(other)).toEqual(['This one']);
  await answer(query_id, 'Between us');
  await make('Public');
  expect(await repliesSeenBy(other)).toEqual(['This one']);
  await make('Private');
  expect((await seenBy(other)).count).toBe(0);
});

test('Submit pressed twice at once makes one query, one reply and one mail', async () => {
  const twice = (who, call, body) => Promise.all([1, 2].map(() => who.call(call, { body }, 'k')));
  const [{ query_id: id }, { query_id: again }] = await twice(asker, calls.askGeneralQuery, {
    query_text: 'Which dose?',
  });
  await twice(admin, calls.answerQuery, { query_id: id, query_answer: '<b>5 mg</b>' });

  expect(again).toBe(id);
  expect(await repliesSeenBy(asker)).toEqual(['<b>5 mg</b>']);
  const mails = await portal.mailTo(asker.email);
  expect(mails.map((mail) => mail.subject)).toEqual(['Your query has been answered']);
  expect(mails[0]?.text).toMatch(/Which dose\?.*<b>5 mg<\/b>.*\/queries\?tab=my_queries/s);
});

test('only archived queries are deleted, all or none, and they take no answer', async () => {
  const [old, open] = [await ask('Old'), await ask('Open')];
  await admin.call(calls.archiveQueries, { body: { query_id: [old] } });
  const remove = (...query_id: number[]) => admin.call(calls.deleteQueries, { body: { query_id } });

  await expect(answer(old, 'Late')).rejects.toThrow('An archived query cannot be answered.');
  await expect(remove(old, open)).rejects.toThrow('"Open" is not one');
  await expect(remove(old, open + 1000)).rejects.toMatchObject({ status: 404 });
  expect([await onTab('archived'), await onTab('unanswered')]).toEqual([['Old'], ['Open']]);

  await remove(old);
  expect(await desk()).toMatchObject({ count: 1, unanswered_count: 1 });
});

test("each of the admin's filters narrows the desk", async () => {
  const query_category = await newCategory(admin);
  await answer(await ask('Wanted', { query_category, content_type: 'Courses' }), 'Yes', 'Public');
  portal.platform.clock.set(after(new Date(), -40 * DAY));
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
    expect(await desk(filter)).toMatchObject({ count: 1, results: [{ query_text: 'Wanted' }] });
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

  const [thread] = (await desk()).results;
  expect(thread?.creater_details).toEqual({ full_name: '', occupation: '' });
  expect(thread?.answer_details).toHaveLength(2);
});
