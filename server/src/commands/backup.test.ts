import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { readCurriculum } from '@vetportal/contract/authoring-curriculum';
import { createCategory, deleteCategory } from '@vetportal/contract/categories';
import { revokeCertificate } from '@vetportal/contract/certificates';
import { dayjs } from '@vetportal/contract/dayjs';
import { listFailedMail } from '@vetportal/contract/failed-mail';
import { deleteArticle, readArticle } from '@vetportal/contract/library';
import * as moduleData from '@vetportal/contract/module-data';
import { addReleases, publishManifest } from '@vetportal/test-support/seeds/releases';
import { sampleWebinar, setUpWebinars } from '@vetportal/test-support/seeds/webinars';
import { writeArchive } from '../platform/backup/archive';
import { backUp } from '../platform/backup/backup';
import { verifyBackup } from '../platform/backup/restore';
import { createLocalClient } from '../platform/http/local-client';
import { connectDatabase } from '../platform/platform';
import { readSettings } from '../platform/settings';
import { openPortal } from '../portal';
import {
  buildArticleDetails,
  createUniqueCategory,
  uploadArticle,
} from '@vetportal/test-support/seeds/articles';
import { issueCertificate } from '@vetportal/test-support/seeds/certificates';
import {
  buildQuestion,
  createDraftChapter,
  createDraftCourse,
  createDraftQuiz,
} from '@vetportal/test-support/seeds/courses';
import { createTestSite, readMailbox, testServers } from '@vetportal/test-support/portal/sites';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { backup } from './backup';
import { restore } from './restore';

const portal = setUpPortal();
const webinars = setUpWebinars(portal);
const getDataPath = (name) => join(portal.platform.settings.dataDir, name);
const testOnPostgres = testServers.postgres ? test : test.skip;

let target, settings;
beforeAll(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  target = await createTestSite(testServers, { blank: true });
  settings = readSettings(target.environment);
});
afterAll(() => target.remove());

/** The embedded database cannot be opened twice, so this uses the portal's own connection. */
function backUpLive(name) {
  const { db, storage } = portal.platform;
  return backUp({ db, withAdvisoryLock: (_lock, work) => work() }, storage, getDataPath(name));
}

async function loadArticleFile(id) {
  const body = { learning_content_id: id };
  const { sas_file_path } = (await webinars.admin.call(readArticle, { body })).article_info;
  return { url: sas_file_path, key: `uploads/${/files\/([^?]+)/.exec(sas_file_path)[1]}` };
}
const addArticle = async () =>
  uploadArticle(webinars.admin, buildArticleDetails(await createUniqueCategory(webinars.admin)));

/** Publishes a module, and stores a setting, a shared row and a row that is private to `vet`. */
async function addModuleData(module, admin, vet) {
  const properties = { dose: { type: 'number', default: 1 } };
  const schema = { type: 'object', properties };
  await addReleases(portal.platform, 'shell', [100]);
  await publishManifest(admin, module, '1.0.0', {
    settings: { schema },
    collections: ['shared', 'private'].map((kind) => ({ name: kind, title: kind, kind, schema })),
  });
  const buildInput = (dose, collection) => ({ body: { module, collection, data: { dose } } });
  await admin.call(moduleData.saveModuleSettings, buildInput(2));
  await admin.call(moduleData.addRow, buildInput(1e-7, 'shared'));
  await vet.call(moduleData.addRow, buildInput(0.1 + 0.2, 'private'));
}

async function loadModuleData(module, vet) {
  const load = (collection) => vet.call(moduleData.listRows, { body: { module, collection } });
  const stored = await vet.call(moduleData.readSettings, { body: { module } });
  const rows = [...(await load('shared')).results, ...(await load('private')).results];
  return [stored, ...rows].map(({ data }) => data.dose);
}

describe('a restore fails and changes nothing, given', () => {
  const createArchiveWriter =
    (header, ...names) =>
    async (path) =>
      writeArchive(path, async (add) => {
        const fullHeader = { format: 1, schema: 4, madeAt: 'today', sequences: {}, ...header };
        await add('backup.json', Buffer.from(JSON.stringify(fullHeader)));
        for (const name of names) await add(name, Buffer.from('x'));
      });
  const createTamperedWriter = (change) => async (path) =>
    writeFile(path, change(await readFile(getDataPath('good.tar'))));

  beforeAll(async () => {
    await addArticle();
    await backUpLive('good.tar');
  });

  test.each([
    ['a missing file', () => {}, /^Cannot read .*ENOENT/],
    ['an empty file', createTamperedWriter(() => ''), 'is not a Vet Portal backup'],
    [
      'some other file',
      createTamperedWriter(() => 'name,email\n'.repeat(500)),
      'is not a Vet Portal backup',
    ],
    [
      'a newer format',
      createArchiveWriter({ format: 2, sequences: 0 }),
      'made by a newer Vet Portal',
    ],
    ['a newer schema', createArchiveWriter({ schema: 9999 }), 'made by a newer Vet Portal'],
    [
      'a name that leaves its folder',
      createArchiveWriter({}, 'files/uploads/../../x'),
      'which no backup does',
    ],
    [
      'half an archive',
      createTamperedWriter((bytes) => bytes.subarray(0, bytes.length / 2 + 7)),
      'cut off',
    ],
    [
      'one that ends between entries',
      createTamperedWriter((bytes) => bytes.subarray(0, bytes.lastIndexOf('SHA256SUMS'))),
      'cut off',
    ],
    [
      'one changed byte',
      createTamperedWriter((bytes) =>
        bytes.fill('!', bytes.indexOf('%PDF'), bytes.indexOf('%PDF') + 1),
      ),
      /files\/uploads\/\S+ does not match its checksum/,
    ],
    [
      'rows that cannot be loaded',
      createArchiveWriter({}, 'rows/unheard_of/1.jsonl.gz'),
      'unknown table',
    ],
  ])('%s', async (name, writeBadArchive, message) => {
    await writeBadArchive(getDataPath(name));
    await expect(restore(getDataPath(name), settings)).rejects.toThrow(message);
  });

  testOnPostgres('a database that a running portal uses', async () => {
    const running = await openPortal(settings, { runJobs: false });
    const restoring = restore(getDataPath('good.tar'), settings).finally(() => running.close());
    await expect(restoring).rejects.toThrow('A portal is running on this database');
  });
});

test('a restore sends no old mail, loses no queued job, explanation or module data, reuses no id, and never overwrites data', async () => {
  const { admin } = webinars;
  const { clock, db, mail } = portal.platform;
  const vet = await portal.vet();
  // Backed up days before a webinar that now starts within the hour, so a reminder has fallen due.
  const start = dayjs.utc().add(50, 'minute').toDate();
  const formatTime = (date) => dayjs.utc(date).format('HH:mm');
  const formatDate = (date) => dayjs.utc(date).format('DD-MM-YYYY');
  clock.set(dayjs.utc(start).subtract(72, 'hour').toDate());
  const webinar = await webinars.schedule({
    webinar_date: formatDate(start),
    webinar_start_time: formatTime(start),
    webinar_end_time: formatTime(dayjs.utc(start).add(1, 'hour').toDate()),
    teaser: [
      {
        ...sampleWebinar.teaser[0],
        teaser_release_date: formatDate(dayjs.utc(start).subtract(24, 'hour').toDate()),
      },
    ],
  });
  await webinars.enrol(vet, webinar);
  await portal.mailTo(vet.email);
  await mail.queue(db, { to: vet.email, subject: 'Still waiting', paragraphs: [] });
  const { category_id } = await admin.call(createCategory, { body: { category_name: 'Gone' } });
  await admin.call(deleteCategory, { params: { id: category_id } });
  // The email about this revocation exists only as a queued job.
  const activity = { kind: 'course', id: 1, title: 'Colic', credit: 1, accreditationNumber: '' };
  const { id } = await issueCertificate(db, vet.id, activity, clock.now());
  await admin.call(revokeCertificate, { params: { id }, body: { reason: 'Issued in error' } });
  const chapter = await createDraftChapter(admin, await createDraftCourse(admin));
  const explanation = 'Cows chew.\nPigs do not.';
  await createDraftQuiz(admin, chapter, [{ ...buildQuestion('Why?'), explanation }]);
  await addModuleData('doses', admin, vet);
  const otherVet = await portal.vet();
  await backUpLive('mail.tar');
  expect((await stat(getDataPath('mail.tar'))).mode & 0o777).toBe(0o600);

  await restore(getDataPath('mail.tar'), settings);
  await expect(restore(getDataPath('good.tar'), settings)).rejects.toThrow('already has data');

  const restored = await openPortal(settings, { runJobs: false });
  try {
    await restored.platform.jobs.drain({ includeScheduled: true });
    expect(await readMailbox(target.mailbox, vet.email)).toEqual([]);
    const restoredAdmin = createLocalClient(() => restored.app, admin.token);
    const { results } = await restoredAdmin.call(listFailedMail, { body: { search: ['restore'] } });
    expect(results.map(({ subject }) => subject)).toEqual([
      'Your certificate has been revoked',
      expect.stringContaining('Reminder'),
      'Still waiting',
    ]);
    const next = await restoredAdmin.call(createCategory, { body: { category_name: 'New' } });
    expect(next.category_id).toBeGreaterThan(category_id);
    const chapters = await restoredAdmin.call(readCurriculum, {
      params: { id: chapter.course_id },
    });
    expect(chapters).toMatchObject([{ lessons: [{ questions: [{ explanation }] }] }]);
    const loadAs = ({ token }) =>
      loadModuleData(
        'doses',
        createLocalClient(() => restored.app, token),
      );
    expect(await loadAs(vet)).toEqual([2, 1e-7, 0.1 + 0.2]);
    expect(await loadAs(otherVet)).toEqual([2, 1e-7]);
  } finally {
    await restored.close();
  }
});

testOnPostgres(
  'a file deleted during a backup is in it, and is cleaned up afterwards',
  async () => {
    const { settings: liveSettings, storage, jobs, log } = portal.platform;
    const id = await addArticle();
    const { url, key } = await loadArticleFile(id);
    let deleting;
    const interceptedStorage = {
      ...storage,
      // The backup has read all rows by the time it asks for the first file.
      async size(requestedKey) {
        deleting ??= webinars.admin
          .call(deleteArticle, { params: { id } })
          .then(() => jobs.drain({ includeScheduled: true }));
        await deleting;
        return storage.size(requestedKey);
      },
    };
    const database = await connectDatabase(liveSettings, log);
    const { missing } = await backUp(database, interceptedStorage, getDataPath('live.tar')).finally(
      () => database.close(),
    );
    expect(missing).toEqual([]);
    expect((await readFile(getDataPath('live.tar'))).includes(`files/${key}`)).toBe(true);

    webinars.setClock('10:30', 1);
    await jobs.drain({ includeScheduled: true });
    expect((await portal.download(url)).statusCode).toBe(404);
  },
);

test("a backup has the modules' source maps, and a restore accepts them", async () => {
  await portal.platform.storage.put('source-maps/notes/abc', Buffer.from('{}'));
  await backUpLive('maps.tar');
  expect(await readFile(getDataPath('maps.tar'), 'latin1')).toContain(
    'files/source-maps/notes/abc',
  );
  await expect(verifyBackup(getDataPath('maps.tar'))).resolves.toMatchObject({ format: 1 });
});

test('a backup leaves out the resized copies of pictures', async () => {
  await portal.platform.storage.put('resized/a.jpg.400.webp', Buffer.from('copy'));
  await backUpLive('resized.tar');
  expect(await readFile(getDataPath('resized.tar'), 'latin1')).not.toContain('files/resized/');
});

test('a backup reports a file that is missing from storage, and saves the rest', async () => {
  const { key } = await loadArticleFile(await addArticle());
  await portal.platform.storage.remove(key);
  expect(await backUpLive('lacking.tar')).toMatchObject({ missing: [key] });
});

test('a failed backup keeps the earlier archive, and a missing portal is not backed up', async () => {
  const { db, storage } = portal.platform;
  const before = await readFile(getDataPath('good.tar'));
  const brokenStorage = { ...storage, read: () => Promise.reject(new Error('Storage went away')) };
  const failing = backUp(
    { db, withAdvisoryLock: (_lock, work) => work() },
    brokenStorage,
    getDataPath('good.tar'),
  );
  await expect(failing).rejects.toThrow('Storage went away');
  expect((await readFile(getDataPath('good.tar'))).equals(before)).toBe(true);
  expect(existsSync(getDataPath('good.tar.part'))).toBe(false);

  const missingPortalSettings = readSettings({ DATA_DIR: getDataPath('nowhere') });
  await expect(backup(getDataPath('none.tar'), missingPortalSettings)).rejects.toThrow(
    'There is no portal in',
  );
  expect(existsSync(missingPortalSettings.dataDir)).toBe(false);
});
