import { logIn } from '@vetportal/contract/credentials';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setCourseStatus } from '@vetportal/contract/authoring';
import { saveLesson } from '@vetportal/contract/authoring-curriculum';
import { listCourseConversions } from '@vetportal/contract/conversions';
import { enrolInCourse, viewCourse } from '@vetportal/contract/learning';
import { listVetQueries } from '@vetportal/contract/queries';
import { eventually } from '@vetportal/test-support/eventually';
import { fixture } from '@vetportal/test-support/files/fixtures';
import {
  addAdmin,
  addCleanup,
  createHttpClient,
  createSite,
  createSiteProcess,
  runCommand,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';
import * as seeds from '@vetportal/test-support/seeds/courses';
import { findChromium } from '@vetportal/test-support/services/chromium';
import { chromium } from 'playwright-core';

const folder = mkdtempSync(join(tmpdir(), 'vetportal-offline-'));
addCleanup(() => rmSync(folder, { recursive: true, force: true }));
let site, portal, admin, vet, token, course_id, browser, page;

/** Starts the browser afresh, with what it stored before. */
async function openBrowser(path) {
  await browser?.close();
  browser = await chromium.launchPersistentContext(join(folder, 'profile'), {
    executablePath: findChromium(),
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  [page] = browser.pages();
  page.setDefaultTimeout(120_000);
  await page.goto(portal.url + path);
}
addCleanup(() => browser?.close());

const press = (name) => page.getByRole('button', { name }).last().click();
const see = (text) => page.getByText(text).first().waitFor();
const readLessons = async () =>
  (await vet.call(viewCourse, { body: { course_id } })).flatMap(({ lessons }) => lessons);

/** Returns the login token of a new, approved vet. */
async function addVet() {
  const username = `${randomUUID()}@example.org`;
  const [, password] = /Password: (\S+)/.exec(await runCommand(site, ['admin', 'add', username]));
  await work.queryRows(
    site,
    `update accounts set standing = 'approved', role = null, name = 'Meera', country = 'India' where email = '${username}'`,
  );
  return (await createHttpClient(portal).call(logIn, { body: { username, password } })).id_token;
}

async function logInAs(loginToken, path) {
  await page.goto(`${portal.url}/healthz`);
  await page.evaluate(
    (state) => localStorage.setItem('vetportal.login', JSON.stringify({ state, version: 0 })),
    { token: loginToken },
  );
  await page.goto(portal.url + path);
}

test('a worker converts a video that the serving process, with no ffmpeg, could not have accepted', async () => {
  site = await createSite({ postgres: process.env.TEST_DATABASE_URL });
  const logInAsAdmin = await addAdmin(site);
  portal = await createSiteProcess(site);
  const worker = await createSiteProcess(site, { FFMPEG_PATH: 'ffmpeg' });
  await Promise.all([portal.start(['serve']), worker.start(['worker'], /converting videos/)]);
  admin = await logInAsAdmin(portal);

  execFileSync(
    'ffmpeg',
    '-v error -f lavfi -i testsrc2=size=320x180:rate=10 -f lavfi -i sine -t 8 -c:v libvpx clip.webm'.split(
      ' ',
    ),
    { cwd: folder },
  );
  const details = await seeds.createCourseDetails(admin, {
    course_title: 'Udders',
    rules: { watch_share: 90 },
  });
  course_id = await seeds.createDraftCourse(admin, details);
  const first = await seeds.createDraftChapter(admin, course_id);
  await admin.call(saveLesson, {
    body: { data: { ...first, content_name: 'Clip', file_type: 'Video' } },
    files: {
      file_url: new File([readFileSync(join(folder, 'clip.webm'))], 'clip.webm'),
      captions: new File(['WEBVTT\n\n00:00.000 --> 00:08.000\nStrip the foremilk\n'], 'clip.vtt'),
    },
  });
  await seeds.createDraftReading(admin, first, 'Handout');
  const second = await seeds.createDraftChapter(admin, course_id, 'Two');
  await admin.call(saveLesson, {
    body: { data: { ...second, content_name: 'Talk', file_type: 'Audio' } },
    files: { file_url: fixture('lesson.mp3') },
  });
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });
  await eventually(async () =>
    expect(
      (await admin.call(listCourseConversions, { body: { course_id } })).conversions,
    ).toMatchObject([{ status: 'done' }]),
  );
  expect(await worker.stop()).toBe(0);
});

test('with the server stopped, a vet finishes a saved video and a PDF and asks, and each arrives once', async () => {
  token = await addVet();
  vet = createHttpClient(portal, token);
  await vet.call(enrolInCourse, { body: { course_id } });
  await openBrowser('/healthz');
  await logInAs(token, `/course/${course_id}`);
  await press('Save for offline');
  await see(/Udders takes \d+ kB/);
  await press(/^Save$/);
  await see('Saved: 1 of 2 chapters');
  await portal.stop();

  // The card asks for a resized picture, and gets the saved original.
  await openBrowser('/');
  const picture = page.getByRole('article', { name: 'Udders' }).first().locator('img');
  await picture.scrollIntoViewIfNeeded();
  expect(await picture.evaluate((img) => img.decode().then(() => img.currentSrc))).toContain(
    '&width=',
  );

  await page.goto(`${portal.url}/saved`);
  await page.getByRole('link', { name: 'Udders' }).click();
  await press(/^Clip/);
  const video = page.locator('video');
  const cue = await video.evaluate(async (media) => {
    const next = (name) =>
      new Promise((resolve) => media.addEventListener(name, resolve, { once: true }));
    Object.assign(media, { muted: true, playbackRate: 2 });
    await media.play();
    await next('ended');
    media.currentTime = 4;
    await next('seeked');
    return media.textTracks[0].activeCues[0].text;
  });
  expect(cue).toBe('Strip the foremilk');
  await press('Next lesson');
  await page.locator('.react-pdf__Page canvas').first().waitFor();
  await press('Close');
  await press('Add a new query');
  await page.getByLabel('Query', { exact: true }).fill('Which dip is best?');
  await page.getByLabel('Photo 1').setInputFiles({
    name: 'teat.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from(await fixture('cover.jpg').arrayBuffer()),
  });
  await press('Submit');
  await see('Waiting to be sent: 3 changes');
  await press(/Account menu/);
  await press('Logout');
  await press('Stay logged in');

  // The first response to the query is lost on its way back.
  await openBrowser('/saved');
  await see('Query: Which dip is best?');
  let attempts = 0;
  const devtools = await browser.newCDPSession(page);
  await devtools.send('Fetch.enable', {
    patterns: [{ urlPattern: '*/addquery/', requestStage: 'Response' }],
  });
  devtools.on('Fetch.requestPaused', ({ requestId, responseStatusCode }) => {
    const isLost = responseStatusCode === 201 && (attempts += 1) === 1;
    void (isLost
      ? devtools.send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' })
      : devtools.send('Fetch.continueRequest', { requestId }));
  });
  await portal.start(['serve']);
  await see('What was waiting has been sent.');
  await page.getByText('Not sent yet').waitFor({ state: 'detached' });
  expect((await readLessons()).map((lesson) => lesson.completion_status)).toEqual([
    true,
    true,
    false,
  ]);
  const { results } = await vet.call(listVetQueries, { query: { page: 1 }, body: {} });
  expect(results).toMatchObject([{ query_text: 'Which dip is best?', photos: [{}] }]);
  expect(attempts).toBe(2);

  // The chapter that this unlocked is offered, since a phone may be on mobile data.
  await press(/^Save \d+ kB more$/);
  await see(/^Saved · /);
});

test('an expired login keeps what is saved from others and for its vet, and a logout removes it', async () => {
  const { sas_file_path: url } = (await readLessons())[1];
  const fetchWithoutSignature = () =>
    page.evaluate(async (path) => (await fetch(path)).status, url.split('?')[0]);
  expect(await fetchWithoutSignature()).toBe(200);
  await logInAs('expired', '/saved');
  await page.getByRole('form', { name: 'Login' }).waitFor();
  await logInAs(await addVet(), '/saved');
  await see('Nothing is saved on this device');
  expect(await fetchWithoutSignature()).toBe(403);

  await logInAs(token, '/saved');
  await see(/^Saved · /);
  const countDatabases = () => page.evaluate(async () => (await indexedDB.databases()).length);
  const before = await countDatabases();
  await press(/Account menu/);
  await press('Logout');
  await eventually(async () => expect(await countDatabases()).toBe(before - 3));
});
