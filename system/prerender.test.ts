import { randomUUID } from 'node:crypto';
import { setCourseStatus } from '@vetportal/contract/authoring';
import { editOrganisation } from '@vetportal/contract/organisation';
import {
  addAdmin,
  addCleanup,
  createSite,
  createSiteProcess,
  runCommand,
} from '@vetportal/test-support/process/system-portals.js';
import { queryRows } from '@vetportal/test-support/process/system-workload.js';
import {
  buildArticleDetails,
  createUniqueCategory,
  uploadArticle,
} from '@vetportal/test-support/seeds/articles';
import {
  createPublishedCourse,
  createPublishedWebinar,
} from '@vetportal/test-support/seeds/published-content';
import { launchChromium } from '@vetportal/test-support/services/chromium';

const title = 'Udders & <b>"teats"</b> $& </script><!-- registry -->';
const username = `${randomUUID()}@example.org`;
const paths = {};
let portal, admin, browser, password, context;

beforeAll(async () => {
  const site = await createSite({ postgres: process.env.TEST_DATABASE_URL });
  const logInAsAdmin = await addAdmin(site);
  portal = await createSiteProcess(site);
  await portal.start(['serve']);
  admin = await logInAsAdmin(portal);
  [, password] = /Password: (\S+)/.exec(await runCommand(site, ['admin', 'add', username]));
  await queryRows(
    site,
    `update accounts set standing = 'approved', role = null, name = 'Meera', country = 'India' where email = '${username}'`,
  );
  await queryRows(
    site,
    `insert into certificates (code, account_id, kind, activity_id, holder, country, title, speaker, provider, credit, accreditation_number, earned_on, issued_at, status)
     select 'known', id, 'course', 0, name, country, 'Ticks', '', 'Academy', 1, '', '2026-01-02', now(), 'valid' from accounts where email = '${username}'`,
  );

  paths.course = `/course/${await createPublishedCourse(admin, { course_title: title, credit: 2 })}`;
  paths.webinar = `/webinarVetDetail?id=${await createPublishedWebinar(admin, {})}`;
  const article = buildArticleDetails(await createUniqueCategory(admin));
  paths.article = `/article/${await uploadArticle(admin, article)}`;
  const course_id = await createPublishedCourse(admin, { course_title: 'Secret' });
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'UNPUBLISHED' } });
  paths.draft = `/course/${course_id}`;

  browser = await launchChromium();
  addCleanup(() => browser.close());
});
afterEach(() => context?.close());

/** Opens a page whose scripts, or those that match, wait for `releaseScripts`. */
async function open(path, delayedScripts = /\.js$/, storageState = undefined) {
  await context?.close();
  context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    storageState,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(delayedScripts, (route) =>
    released.then(() => route.continue()).catch(() => {}),
  );
  const urls = [];
  page.on('request', (request) => urls.push(decodeURIComponent(request.url())));
  await page.goto(portal.url + path, { waitUntil: 'commit' });
  await page.locator('#bottom').waitFor({ state: 'attached' });
  async function releaseScripts() {
    release();
    await page.locator('#prerendered').waitFor({ state: 'detached' });
  }
  return { page, urls, releaseScripts };
}

const readMeta = (page, name) => page.locator(`meta[property="${name}"]`).getAttribute('content');

async function typeLogin(page, typedPassword) {
  await page.getByLabel('Email').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(typedPassword);
}

test('with public pages off, a link to a course gives the login page and nothing else', async () => {
  const { page, releaseScripts } = await open(paths.course);
  expect(await page.content()).not.toContain('Udders');
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Login');
  await releaseScripts();
  expect(page.url()).toBe(`${portal.url}/login?next=${encodeURIComponent(paths.course)}`);
});

describe('with public pages on', () => {
  beforeAll(() => admin.call(editOrganisation, { body: { public_pages: true } }));

  // React would replace the elements if the template and the page differed.
  test.each([
    ['/', title],
    ['/courses?search=udders&utm_source=chat', title],
    ['course', '2 CPD credits'],
    ['webinar', 'Dr Rao'],
    ['article', 'Colostrum'],
    ['/verify?code=known', 'This certificate is valid'],
    ['/verify?code=unknown', 'No certificate was found'],
    ['/login?problem=credentials', 'Invalid credentials'],
  ])('%s shows its content with no script, and React keeps that HTML', async (name, text) => {
    const { page, releaseScripts } = await open(paths[name] ?? name);
    expect(await page.locator('main').textContent()).toContain(text);
    const heading = await page.getByRole('heading', { level: 1 }).elementHandle();
    await releaseScripts();
    expect(await heading.evaluate((element) => element.isConnected)).toBe(true);
  });

  test.each(['course', 'webinar', 'article'])('a shared %s has a preview', async (kind) => {
    const { page } = await open(paths[kind]);
    const heading = await page.getByRole('heading', { level: 1 }).textContent();
    expect(await readMeta(page, 'og:title')).toBe(heading);
    expect(await page.locator('main').textContent()).toContain(
      await readMeta(page, 'og:description'),
    );
    const picture = await fetch(await readMeta(page, 'og:image'));
    expect(picture.headers.get('content-type')).toMatch(/^image\/(jpeg|png)$/);
    const data = await page.locator('script[type="application/ld+json"]').textContent();
    expect(JSON.parse(data)).toMatchObject({ name: heading, url: portal.url + paths[kind] });
  });

  test('a search that is too long says so', async () => {
    const { page, releaseScripts } = await open(`/courses?search=${'a'.repeat(1000)}`);
    await releaseScripts();
    await page
      .getByRole('alert')
      .getByText(/at most \d+ characters/)
      .waitFor();
  });

  test('Share copies the link, and Sign Up keeps the course', async () => {
    const { page, releaseScripts } = await open(`${paths.course}?fbclid=1`);
    await releaseScripts();
    await page.getByRole('button', { name: 'Share' }).click();
    await page.getByText('Link copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      portal.url + paths.course,
    );
    await page.getByRole('link', { name: 'Create your account' }).click();
    await page.waitForURL(`**/signup?next=${encodeURIComponent(paths.course)}`);
  });

  test('a draft gives the login page, which keeps what is typed before its scripts come', async () => {
    const { page, releaseScripts } = await open(paths.draft);
    expect(await page.content()).not.toContain('Secret');
    await typeLogin(page, password.slice(0, 4));
    await releaseScripts();
    await page.keyboard.type(password.slice(4));
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: /Account menu/ }).waitFor();
    await page.waitForURL(portal.url + paths.draft);
  });
});

test.each([
  ['any script', /\.js$/],
  ["the shell's main script", /\/main\.\w+\.js$/],
])('a login that is sent before %s has come works', async (_, delayedScripts) => {
  const { page, urls, releaseScripts } = await open('/login?next=%2Fcpd', delayedScripts);
  await typeLogin(page, password);
  await page.keyboard.press('Enter');
  await page.locator('[data-deferred-click], [data-opening]').waitFor();
  await releaseScripts();
  await page.getByRole('heading', { name: 'My CPD record' }).waitFor();
  expect(urls.join()).not.toContain(password);
  expect(await page.evaluate(() => document.cookie)).not.toContain('vp_login_form');
});

test('the login page that stands in for a private one keeps the focus in its field', async () => {
  const { page, releaseScripts } = await open('/profile');
  await page.getByLabel('Email').fill('meera');
  await releaseScripts();
  await page.keyboard.type('@example.org');
  expect(await page.getByLabel('Email').inputValue()).toBe('meera@example.org');
});

test("the top bar's link that has the focus still has it once the scripts have come", async () => {
  const { page, releaseScripts } = await open('/');
  await page.getByRole('banner').getByRole('link', { name: 'Login' }).focus();
  await releaseScripts();
  expect(await page.locator('header :focus').innerText()).toBe('Login');
});

test('a wrong password that is sent before any script has come says so, and keeps the address', async () => {
  const { page, releaseScripts } = await open('/login');
  await typeLogin(page, 'Wrong@guess1');
  await page.keyboard.press('Enter');
  await page.getByText('Invalid credentials').waitFor();
  await releaseScripts();
  expect(await page.getByLabel('Email').inputValue()).toBe(username);
});

describe("a vet's course list", () => {
  let storageState;
  beforeAll(async () => {
    const { page, releaseScripts } = await open('/login');
    await releaseScripts();
    await typeLogin(page, password);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: /Account menu/ }).waitFor();
    storageState = await context.storageState();
  });
  const mainScript = /\/main\.\w+\.js$/;
  const openList = (path = '/courses', state = storageState) => open(path, mainScript, state);

  test("shows before the shell's script, which keeps its elements and repeats a press", async () => {
    const { page, urls, releaseScripts } = await openList();
    const card = await page.getByRole('article', { name: title }).elementHandle();
    expect(await card.innerText()).toContain('2 CPD credits');
    await page.getByRole('button', { name: 'Bookmark' }).click();
    expect(urls.filter((url) => url.includes('/api/'))).toHaveLength(2);
    await page.locator('head > link[as="script"]').first().waitFor({ state: 'attached' });
    await releaseScripts();
    await page.getByRole('button', { name: 'Bookmark', pressed: true }).waitFor();
    expect(await card.evaluate((element) => element.isConnected)).toBe(true);
    expect(urls.filter((url) => url.includes('dropdowndetails'))).toHaveLength(1);

    const again = await openList();
    await again.page.getByRole('button', { name: 'Bookmark', pressed: true }).waitFor();
  });

  test('applies the search and the order that were given meanwhile', async () => {
    const { page, releaseScripts } = await openList();
    await page.getByLabel('Sort by').selectOption('rating');
    await page.getByRole('searchbox', { name: 'Search courses' }).fill('zebra');
    await releaseScripts();
    await page.getByText('Nothing matches “zebra”').waitFor();
    expect(new URL(page.url()).search).toBe('?sort=rating&q=zebra');
  });

  test('is left to React if its address has a filter', async () => {
    const { page, releaseScripts } = await openList('/courses?tab=mine');
    expect(await page.locator('#vet-template').count()).toBe(0);
    await releaseScripts();
    await page.getByText('No courses enrolled!').waitFor();
  });

  test('gives way to the visitor’s page once the login has ended', async () => {
    const ended = JSON.parse(JSON.stringify(storageState).replace(/(token\\":\\")./, '$1!'));
    const { page, releaseScripts } = await openList('/courses', ended);
    await releaseScripts();
    await page.getByRole('link', { name: 'Login' }).waitFor();
    await page.getByRole('article', { name: title }).waitFor();
    expect(await page.getByRole('button', { name: 'Bookmark' }).count()).toBe(0);
  });
});
