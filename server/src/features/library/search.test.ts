import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { dayjs } from '@vetportal/contract/dayjs';
import * as calls from '@vetportal/contract/library';
import {
  articleIn,
  newCategory,
  pdfOf,
  uploadArticle,
} from '@vetportal/test-support/seeds/articles';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';
import { articlePages, articles } from './tables';

const portal = setUpPortal();
let admin: Person;
let vet: Person;
let category: string;

beforeAll(async () => {
  [admin, vet] = [await portal.admin(), await portal.vet()];
  category = await newCategory(admin);
});
beforeEach(async () => {
  await portal.platform.db.delete(articles);
});

async function add(file_title: string, details: Partial<calls.ArticleDetails> = {}, pages = ['']) {
  return uploadArticle(admin, articleIn(category, { file_title, ...details }), await pdfOf(pages));
}

const list = (body: object, reader = vet, page = 1) =>
  reader.call(calls.listVetArticles, { query: { page }, body: body as never });

const titles = async (body: object, reader = vet) =>
  (await list(body, reader)).results.map((article) => article.file_title);

test('punctuation is plain text, and case and accents do not matter', async () => {
  const wanted = {
    'FMD (cattle': 'FMD (cattle and buffalo)',
    "Johne's": "Johne's disease",
    '50%': 'Dextrose 50% in ketosis',
    penaflor: 'The Peñaflor method',
    h_n: 'The H_N naming scheme',
  };
  for (const title of [...Object.values(wanted), 'FMD in cattle', 'Johnes 500 hens'])
    await add(title);

  for (const [typed, title] of Object.entries(wanted)) {
    expect(await titles({ search: [typed] })).toEqual([title]);
  }
});

test('titles rank before details, and details before words inside a PDF, which show their passage', async () => {
  await add('Ketosis in cows');
  await add('Fresh cows', { file_description: 'Mostly on ketosis' });
  await add('Transition diets', {}, ['Feed hay.', 'Subclinical KETOSIS costs milk.']);
  expect(await titles({ search: ['ketosis'] })).toEqual(['Ketosis in cows', 'Fresh cows']);

  await portal.platform.jobs.drain();

  const { results, count } = await list({ search: ['ketosis'] });
  expect(count).toBe(3);
  expect(results.map((each) => [each.file_title, each.text_state])).toEqual([
    ['Ketosis in cows', 'no text'],
    ['Fresh cows', 'no text'],
    ['Transition diets', 'searchable'],
  ]);
  expect(results[2]?.passage).toEqual({
    page: 2,
    parts: [
      { text: 'Subclinical ', match: false },
      { text: 'KETOSIS', match: true },
      { text: ' costs milk.', match: false },
    ],
  });
  expect(await titles({ search: ['diets hay milk'] })).toEqual(['Transition diets']);
  expect(await titles({ search: ['hay barley'] })).toEqual([]);
});

test("a replaced PDF's words are no longer found", async () => {
  const params = { id: await add('Diets', {}, ['barley']) };
  await portal.platform.jobs.drain();
  for (const word of ['millet', 'sorghum']) {
    const body = { ...articleIn(category, { file_title: 'Diets' }), is_file_updated: true };
    await admin.call(calls.editArticle, { params, body, files: { file_url: await pdfOf([word]) } });
  }
  await portal.platform.jobs.drain();

  const found = ['barley', 'millet', 'sorghum'].map((word) => titles({ search: [word] }));
  expect(await Promise.all(found)).toEqual([[], [], ['Diets']]);
});

test('an article whose job was lost is indexed by the hourly scheduled job', async () => {
  const { db, jobs } = portal.platform;
  await add('Diets', {}, ['barley']);
  await jobs.drain();
  await db.delete(articlePages);
  await db.update(articles).set({ textState: 'waiting' });

  await jobs.drain({ chores: true });

  expect(await titles({ search: ['barley'] })).toEqual(['Diets']);
});

test('each filter narrows the list', async () => {
  const other = await newCategory(admin);
  const { clock } = portal.platform;
  const id = await add('Cats', {
    author: 'B Soriano, R Kulkarni',
    file_type: 'Case report',
    file_species: 'Feline',
    file_category: other,
  });
  clock.set(dayjs.utc(clock.now()).subtract(40, 'day').toDate());
  await add('Calves');
  clock.set(null);
  await vet.call(calls.markArticle, {
    body: { type: 'bookmark_flag', learning_content_id: id, bookmark_flag: 'Y' },
  });

  expect(await titles({})).toEqual(['Cats', 'Calves']);
  for (const filter of [
    { author: ['R Kulkarni'] },
    { file_type: ['Case report'] },
    { file_species: ['Feline', 'Equine'] },
    { file_category: [other] },
    { show_content_from: { fixed: '1 Month' } },
    { bookmarked: true },
  ]) {
    expect(await titles(filter)).toEqual(['Cats']);
  }
  expect(await titles({ bookmarked: true }, await portal.vet())).toEqual([]);
});

test("lists and menus follow the vet's country, and a direct link opens anywhere", async () => {
  const id = await add('For India');
  await add('For both', { author: 'M Dizon', file_country: ['India', 'Philippines'] });
  const inManila = await portal.vet({ country: 'Philippines' });

  expect(await titles({}, inManila)).toEqual(['For both']);
  expect(await inManila.call(calls.vetArticleMenus)).toMatchObject({
    author: [{ value: 'M Dizon' }],
    file_category: [{ category_name: category }],
  });
  expect((await admin.call(calls.adminArticleMenus)).author).toHaveLength(2);
  const opened = await inManila.call(calls.readArticle, { body: { learning_content_id: id } });
  expect(opened.article_info.file_title).toBe('For India');
});

test('a page has ten articles, newest first', async () => {
  for (let number = 1; number <= 11; number++) await add(`Note ${number}`);
  expect(await list({}, vet, 2)).toMatchObject({ count: 11, results: [{ file_title: 'Note 1' }] });
});

test('a bookmark lists its article even from another country, and a null filters nothing', async () => {
  const learning_content_id = await add('For Manila', { file_country: ['Philippines'] });
  await add('For India');
  await vet.call(calls.markArticle, {
    body: { type: 'bookmark_flag', learning_content_id, bookmark_flag: 'Y' },
  });

  expect(await titles({ bookmarked: true })).toEqual(['For Manila']);
  expect(await titles({ bookmarked: null })).toEqual(['For India']);
});
