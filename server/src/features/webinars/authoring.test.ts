import { deleteCourse, readCourse, setCourseStatus } from '@vetportal/contract/authoring';
import { readCurriculum } from '@vetportal/contract/authoring-curriculum';
import { createCategory } from '@vetportal/contract/categories';
import { creditRules } from '@vetportal/contract/course-rule-settings';
import * as vetCalls from '@vetportal/contract/webinars';
import * as calls from '@vetportal/contract/webinars-admin';
import { setAttendanceRule } from '@vetportal/contract/webinars-attendance';
import { duplicateWebinar, makeRecordingCourse } from '@vetportal/contract/webinars-series';
import { toExpectedCopy } from '@vetportal/test-support/portal/copied-rows';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { eq } from 'drizzle-orm';
import { webinars as webinarTable, webinarSpeakers, webinarTeasers } from './tables';
import { loadUpcomingWebinars } from './summary';
import { sampleWebinar, setUpWebinars } from '@vetportal/test-support/seeds/webinars';

const portal = setUpPortal();
const webinars = setUpWebinars(portal);
const { setClock, schedule, enrol } = webinars;

const readAsAdmin = (id) => webinars.admin.call(calls.readAdminWebinar, { params: { id } });
const edit = (data, files, flags) =>
  webinars.admin.call(calls.editWebinar, { body: { data, ...flags }, files });
const getIds = ({ results }) => results.map((webinar) => webinar.webinar_id);
const listIdsAsAdmin = async (body) =>
  getIds(await webinars.admin.call(calls.listAdminWebinars, { body }));
const listIdsAsVet = async (vet, body) =>
  getIds(await vet.call(vetCalls.listVetWebinars, { body }));
const createTeasers = (day) => [{ ...sampleWebinar.teaser[0], teaser_release_date: day }];
const fetchStatus = async (url) => (await portal.download(url)).statusCode;

test('an edit keeps stored characters that cannot be printed, but adds none', async () => {
  const webinar_id = await schedule();
  const { db } = portal.platform;
  const stored = { title: '陈 T', accreditationNumber: '陈-7' };
  await db.update(webinarTable).set(stored).where(eq(webinarTable.id, webinar_id));
  await db
    .update(webinarSpeakers)
    .set({ name: '陈' })
    .where(eq(webinarSpeakers.webinarId, webinar_id));
  const [{ teaser_id }] = (await readAsAdmin(webinar_id)).teaser;
  const data = {
    ...sampleWebinar,
    webinar_id,
    webinar_title: stored.title,
    accreditation_number: stored.accreditationNumber,
    speaker: [{ speaker_name: '陈' }, { speaker_name: '陈' }],
    teaser: [{ ...sampleWebinar.teaser[0], teaser_id, teaser_description: 'New' }],
  };
  await edit(data);
  expect((await readAsAdmin(webinar_id)).teaser).toMatchObject([{ teaser_description: 'New' }]);

  for (const [field, changes] of [
    ['webinar_title', { webinar_title: '伟' }],
    ['accreditation_number', { accreditation_number: '伟' }],
    ['speaker[0].speaker_name', { speaker: [{ speaker_name: '伟' }] }],
  ]) {
    await expect(edit({ ...data, ...changes })).rejects.toMatchObject({
      fields: { [`data.${field}`]: expect.stringContaining('cannot be printed') },
    });
  }
});

describe('the form', () => {
  test.each([
    ['webinar_title', { webinar_title: ' ' }, 'Compulsory!'],
    ['webinar_title', { webinar_title: 'x'.repeat(101) }, 'at most 100'],
    ['webinar_link', { webinar_link: 'javascript:alert(1)' }, 'https://'],
    ['webinar_country', { webinar_country: [] }, 'Compulsory!'],
    ['webinar_category', { webinar_category: 'Astrology' }, 'no category'],
    ['webinar_date', { webinar_date: '31-02-2031' }, 'a date that exists'],
    ['webinar_date', { webinar_date: '28-02-2031' }, 'before today'],
    ['webinar_date', { webinar_date: '01-01-2036' }, 'after 2035'],
    ['webinar_end_time', { webinar_end_time: '13:59' }, 'at least 30 minutes'],
    ['webinar_end_time', { webinar_end_time: '01:31' }, 'up to 12 hours'],
    ['speaker', { speaker: [{ speaker_name: 'Gone', is_delete: true }] }, 'at least one speaker'],
    ['teaser', { teaser: [] }, 'at least one teaser'],
    ['teaser[0].teaser_release_date', { teaser: createTeasers('01-03-2031') }, 'from tomorrow'],
    [
      'teaser[0].teaser_release_date',
      { teaser: createTeasers('15-03-2031') },
      'to the webinar date',
    ],
  ])('rejects an invalid %s (%#)', async (field, changes, message) => {
    await expect(schedule(changes)).rejects.toMatchObject({
      status: 400,
      fields: { [`data.${field}`]: expect.stringContaining(message) },
    });
  });

  test.each(['webinar_image_path', 'webinar_invitation_path', 't1'])(
    'saves nothing without the file %s',
    async (part) => {
      await expect(schedule({ webinar_title: 'Fileless' }, { [part]: null })).rejects.toMatchObject(
        {
          fields: { [part]: 'Compulsory!' },
        },
      );
      expect(await listIdsAsAdmin({ search: ['Fileless'] })).toEqual([]);
    },
  );

  test('an end before the start is on the next day', async () => {
    const id = await schedule({ webinar_start_time: '23:30', webinar_end_time: '01:00' });
    expect(await readAsAdmin(id)).toMatchObject({
      webinar_date: '14-03-2031',
      webinar_end_time: '01:00',
      ends_at: '2031-03-15T01:00:00.000Z',
    });
  });

  test('a webinar held today may have a teaser today; dates and lists are read leniently', async () => {
    const id = await schedule({
      webinar_date: '01-03-2031 00:00:00',
      webinar_country: 'Philippines, India',
      speaker: [{ speaker_id: 1798178400000, speaker_name: 'Dr Rao', is_add: true }],
      teaser: createTeasers('01-03-2031'),
    });
    expect(await readAsAdmin(id)).toMatchObject({
      webinar_date: '01-03-2031',
      webinar_country: ['India', 'Philippines'],
      sas_recordedvideo_path: 'Null',
    });
  });
});

test('a draft is hidden from vets, and keeps the files that an edit does not send', async () => {
  const vet = await portal.vet();
  const logo = { webinar_logo: fixture('card.png') };
  const id = await schedule({ is_published: 'UNPUBLISHED' }, logo);
  expect(await listIdsAsAdmin({ status: 'UNPUBLISHED' })).toEqual([id]);
  await expect(enrol(vet, id)).rejects.toMatchObject({ status: 404 });
  expect((await vet.send(vetCalls.readVetWebinar, { params: { id } })).statusCode).toBe(404);

  const saved = await readAsAdmin(id);
  const [first, second] = saved.speaker;
  const speaker = [{ ...first, is_delete: true }, second, { speaker_name: 'Dr New', is_add: true }];
  const changes = { webinar_title: 'Retitled', is_published: 'PUBLISHED', speaker };
  await edit({ ...saved, ...changes }, {}, { is_logo_deleted: true });

  expect(await vet.call(vetCalls.readVetWebinar, { params: { id } })).toMatchObject({
    webinar_title: 'Retitled',
    speaker: [second, { speaker_name: 'Dr New' }],
    sas_webinarimage_path: saved.sas_webinarimage_path,
    sas_logo_path: null,
  });
  await portal.platform.jobs.drain();
  expect(await fetchStatus(saved.sas_logo_path)).toBe(404);
  expect(await fetchStatus(saved.sas_webinarimage_path)).toBe(200);
});

test('only the teasers of a published webinar can be edited, and vets see each from its release date', async () => {
  const id = await schedule({ credit: 1.5 });
  setClock('09:00', 11);
  const saved = await readAsAdmin(id);
  for (const change of [{ webinar_title: 'Other' }, { is_published: 'UNPUBLISHED' }]) {
    await expect(edit({ ...saved, ...change })).rejects.toMatchObject({
      status: 403,
      message: 'You can only edit the teasers section for upcoming webinars',
    });
  }

  // The first teaser's date has passed, but is unchanged and so is not checked.
  const added = { teaser_id: 'n', teaser_description: 'Feed', teaser_release_date: '13-03-2031' };
  await edit({ ...saved, teaser: [...saved.teaser, added] }, { n: fixture('cover.jpg') });

  const vet = await portal.vet();
  const seen = async () => (await vet.call(vetCalls.readVetWebinar, { params: { id } })).teaser;
  expect((await seen()).map((teaser) => teaser.teaser_id)).toEqual([saved.teaser[0].teaser_id]);
  setClock('00:00', 13);
  expect(await seen()).toMatchObject([{}, { teaser_description: 'Feed' }]);
});

describe('publishing', () => {
  test('is rejected once the time has passed, even on the same day', async () => {
    const id = await schedule({ is_published: 'UNPUBLISHED' });
    setClock('15:00');
    const passed = { status: 400, fields: { 'data.webinar_end_time': 'That time has passed' } };
    await expect(
      edit({ ...(await readAsAdmin(id)), is_published: 'PUBLISHED' }),
    ).rejects.toMatchObject(passed);
    await expect(schedule({ teaser: createTeasers('14-03-2031') })).rejects.toMatchObject(passed);
    await webinars.admin.call(calls.deleteWebinar, { params: { id } });
  });

  test('is rejected when the date has been moved to before a saved teaser', async () => {
    const id = await schedule({ is_published: 'UNPUBLISHED' });
    await edit({ ...(await readAsAdmin(id)), webinar_date: '09-03-2031' });
    const data = { ...(await readAsAdmin(id)), is_published: 'PUBLISHED' };
    await expect(edit(data)).rejects.toMatchObject({
      fields: {
        'data.teaser[0].teaser_release_date': expect.stringContaining('after the webinar'),
      },
    });
    await edit({ ...data, webinar_date: '10-03-2031' });
    expect(await readAsAdmin(id)).toMatchObject({ is_published: 'PUBLISHED' });
  });
});

describe('a second admin who saw an older revision', () => {
  const call = (definition, body, files) => webinars.admin.call(definition, { body, files });
  const createVideoFiles = () => ({ video_path: fixture('lesson.mp4') });

  test.each([
    ['a draft', 'UNPUBLISHED', (seen, text) => edit({ ...seen, webinar_title: text })],
    [
      'teasers',
      'PUBLISHED',
      (seen, text) => edit({ ...seen, teaser: [{ ...seen.teaser[0], teaser_description: text }] }),
    ],
    [
      'details',
      'PUBLISHED',
      (seen, text) => call(calls.correctWebinar, { ...seen, webinar_title: text }),
    ],
    [
      'the rule',
      'PUBLISHED',
      (seen, text) => call(setAttendanceRule, { ...seen, attendance_share: text.length }),
    ],
    [
      'the recording',
      'PUBLISHED',
      ({ webinar_id, revision }) => {
        setClock('15:00');
        return call(calls.uploadRecording, { webinar_id, revision }, createVideoFiles());
      },
    ],
  ])("cannot overwrite the first's change to %s, or delete it", async (_, is_published, change) => {
    const id = await schedule({ is_published });
    const seen = await readAsAdmin(id);
    await change(seen, 'First');
    const saved = { ...(await readAsAdmin(id)), server_time: expect.any(String) };

    const conflict = { status: 409, code: 'revision_conflict' };
    await expect(change(seen, 'Second')).rejects.toMatchObject(conflict);
    const remove = ({ revision }) =>
      webinars.admin.call(calls.deleteWebinar, { params: { id }, query: { revision } });
    await expect(remove(seen)).rejects.toMatchObject(conflict);
    expect(await readAsAdmin(id)).toMatchObject(saved);
    await remove(saved);
  });
});

describe('an edit that leaves settings out', () => {
  const settings = {
    credit: 1.5,
    accreditation_number: 'A-7',
    attendance_by: 'report',
    attendance_share: 60,
    disable_enrollment: 'Y',
    veterinary_association: 'Small Animal Association',
  };

  test.each(['UNPUBLISHED', 'PUBLISHED'])('keeps them when it is %s', async (is_published) => {
    const webinar_id = await schedule({ ...settings, is_published });
    const teaser = [{ ...(await readAsAdmin(webinar_id)).teaser[0], teaser_description: 'Drips' }];
    await edit({ ...sampleWebinar, webinar_id, teaser });
    expect(await readAsAdmin(webinar_id)).toMatchObject({
      ...settings,
      is_published,
      teaser: [{ teaser_description: 'Drips' }],
    });
    if (is_published === 'UNPUBLISHED') {
      await edit({ ...sampleWebinar, webinar_id, teaser, credit: null, accreditation_number: '' });
      expect(await readAsAdmin(webinar_id)).toMatchObject({
        credit: null,
        accreditation_number: '',
      });
    }
  });
});

test('the flags of a save may be text, empty or null', async () => {
  const logo = { webinar_logo: fixture('card.png') };
  const teaser = [{ ...sampleWebinar.teaser[0], is_add: 'Y', is_delete: 'N' }];
  const id = await schedule({ is_published: 'UNPUBLISHED', disable_enrollment: '', teaser }, logo);
  const saved = await readAsAdmin(id);
  const data = { ...saved, revision: undefined, teaser: [{ ...saved.teaser[0], is_add: null }] };
  await edit(data, {}, { is_logo_deleted: '', is_image_updated: 'false' });
  expect(await readAsAdmin(id)).toMatchObject({
    disable_enrollment: 'N',
    sas_logo_path: saved.sas_logo_path,
  });
  await edit(data, {}, { is_logo_deleted: 'Y' });
  expect(await readAsAdmin(id)).toMatchObject({ sas_logo_path: null });
});

test('a recording is for a past webinar, and a new one replaces the old', async () => {
  const id = await schedule();
  const upload = (file) =>
    webinars.admin.call(calls.uploadRecording, {
      body: { webinar_id: id },
      files: { video_path: fixture(file) },
    });
  await expect(upload('lesson.mp4')).rejects.toMatchObject({ status: 403 });
  setClock('15:00');
  await expect(upload('lesson.mp3')).rejects.toMatchObject({ status: 415 });
  expect(await upload('lesson.mp4')).toEqual({ message: 'File uploaded.' });
  const first = (await readAsAdmin(id)).sas_recordedvideo_path;
  await upload('silent.mov');
  await portal.platform.jobs.drain();

  const seen = await (await portal.vet()).call(vetCalls.readVetWebinar, { params: { id } });
  expect(await fetchStatus(seen.sas_recordedvideo_path)).toBe(200);
  expect(await fetchStatus(first)).toBe(404);
});

describe('a series', () => {
  const call = (operation, body) => webinars.admin.call(operation, { body });
  const scheduleWithCredit = () => schedule({ credit: 1.5, accreditation_number: 'A-1' });

  async function addRecording(webinar_id) {
    setClock('15:00');
    const files = { video_path: fixture('lesson.mp4') };
    await webinars.admin.call(calls.uploadRecording, { body: { webinar_id }, files });
  }

  async function removeWebinar(id) {
    await webinars.admin.call(calls.deleteWebinar, { params: { id } });
    await portal.platform.jobs.drain();
  }

  async function loadRows(id) {
    const { db } = portal.platform;
    const loadParts = (table) =>
      db.select().from(table).where(eq(table.webinarId, id)).orderBy(table.position);
    const [webinar] = await db.select().from(webinarTable).where(eq(webinarTable.id, id));
    return {
      webinar,
      speakers: await loadParts(webinarSpeakers),
      teasers: await loadParts(webinarTeasers),
    };
  }

  test("a copy has every column that is not left out on purpose, and outlives the original's files", async () => {
    const webinar_id = await scheduleWithCredit();
    await enrol(await portal.vet(), webinar_id);
    await addRecording(webinar_id);

    const { webinar_id: webinarId } = await call(duplicateWebinar, { webinar_id });

    const from = await loadRows(webinar_id);
    const id = expect.any(Number);
    const copied = [
      ...['description', 'association', 'categoryId', 'language', 'species', 'countries'],
      ...['startsAt', 'endsAt', 'closesEarly', 'image', 'invitation', 'logo', 'credit'],
      ...['link', 'evaluationRequired', 'attendanceBy', 'attendanceShare'],
    ];
    expect(await loadRows(webinarId)).toEqual({
      webinar: toExpectedCopy(from.webinar, copied, {
        ...{ id, title: `${from.webinar.title} (copy)`, accreditationNumber: '' },
        ...{ published: false, recording: null, reportConfirmedAt: null, calendarSequence: 0 },
        ...{ createdAt: expect.any(Date), revision: 1 },
      }),
      speakers: from.speakers.map((row) =>
        toExpectedCopy(row, ['position', 'name', 'description'], { id, webinarId }),
      ),
      teasers: from.teasers.map((row) =>
        toExpectedCopy(row, ['position', 'description', 'releaseDay', 'image'], { id, webinarId }),
      ),
    });

    await removeWebinar(webinar_id);
    const copy = await readAsAdmin(webinarId);
    expect(copy).toMatchObject({ enrolled_count: 0, pastWebinar: false });
    for (const url of [
      copy.sas_webinarimage_path,
      copy.sas_invitation_path,
      copy.teaser[0].sas_teaser_path,
    ])
      expect(await fetchStatus(url)).toBe(200);
  });

  test('a script publishes a copy by sending it back with a new date', async () => {
    const original = await schedule();
    setClock('15:00');
    const { webinar_id } = await call(duplicateWebinar, { webinar_id: original });
    const changes = { webinar_date: '21-03-2031', is_published: 'PUBLISHED' };

    await edit({ ...(await readAsAdmin(webinar_id)), ...changes });

    const { webinar_link } = sampleWebinar;
    expect(await readAsAdmin(webinar_id)).toMatchObject({ ...changes, webinar_link });
  });

  test('a recording makes one course, which vets are offered once it is published', async () => {
    const webinar_id = await scheduleWithCredit();
    const make = () => call(makeRecordingCourse, { webinar_id });
    await expect(make()).rejects.toThrow('Upload the webinar recording first.');
    await addRecording(webinar_id);

    const [discarded, again] = await Promise.all([make(), make()]);
    expect(again).toEqual(discarded);
    await webinars.admin.call(deleteCourse, { params: { id: discarded.course_id } });
    const { course_id } = await make();

    expect(await webinars.admin.call(readCourse, { params: { id: course_id } })).toMatchObject({
      course_title: sampleWebinar.webinar_title,
      course_description: sampleWebinar.webinar_description,
      course_category: 'Medicine',
      course_country: sampleWebinar.webinar_country,
      speaker: sampleWebinar.speaker,
      credit: 1.5,
      accreditation_number: '',
      rules: creditRules,
    });
    const vet = await portal.vet();
    const readOffer = async () =>
      (await vet.call(vetCalls.readVetWebinar, { params: { id: webinar_id } })).recording_course;
    expect((await readAsAdmin(webinar_id)).recording_course).toEqual({
      course_id,
      published: false,
    });
    expect(await readOffer()).toBeNull();
    await call(setCourseStatus, { course_id, is_published: 'PUBLISHED' });
    expect(await readOffer()).toEqual({ course_id, published: true });

    await removeWebinar(webinar_id);
    const [{ lessons }] = await webinars.admin.call(readCurriculum, { params: { id: course_id } });
    expect(lessons).toMatchObject([{ file_type: 'Video', duration: '3 sec' }]);
    expect(await fetchStatus(lessons[0].sas_file_path)).toBe(200);
  });
});

describe('lists', () => {
  const category = { webinar_category: 'Surgery' };
  const inSurgery = { category: ['Surgery'], webinar_category: ['Surgery'] };
  let march, july;
  beforeAll(async () => {
    setClock('09:00', 1);
    await webinars.admin.call(createCategory, { body: { category_name: 'Surgery' } });
    march = await schedule({ ...category, webinar_title: "Johne's: 50% (cattle)" });
    july = await schedule({
      ...category,
      webinar_date: '20-07-2031',
      webinar_country: ['Philippines'],
      speaker: [{ speaker_name: 'Dr Santos' }],
    });
  });

  test('a webinar is upcoming until it ends, and past from then', async () => {
    const vet = await portal.vet();
    setClock('14:59');
    expect(await listIdsAsAdmin({ ...inSurgery, status: 'UPCOMING' })).toEqual([march, july]);
    expect(await listIdsAsVet(vet, { ...inSurgery, webinar_type: 'past' })).toEqual([]);
    setClock('15:00');
    expect(await listIdsAsAdmin({ ...inSurgery, status: 'PAST' })).toEqual([march]);
    expect(await listIdsAsVet(vet, { ...inSurgery, webinar_type: 'past' })).toEqual([march]);
    expect(await listIdsAsVet(vet, inSurgery)).toEqual([]);
  });

  test("lists show only the vet's country, but any vet can enrol through a direct link", async () => {
    const vet = await portal.vet();
    expect(await listIdsAsVet(vet, inSurgery)).toEqual([march]);
    const { webinar_speaker } = await vet.call(vetCalls.vetWebinarMenus);
    expect(webinar_speaker).not.toContainEqual({ speaker_name: 'Dr Santos' });
    await enrol(vet, july);
    expect(await listIdsAsVet(vet, { webinar_type: 'register' })).toEqual([july]);
  });

  test("the enrolment ratio is out of the approved vets in the webinar's countries", async () => {
    const [{ enrolled_count }, vet] = [
      await readAsAdmin(july),
      await portal.vet({ country: 'Philippines' }),
    ];
    await portal.vet({ country: 'Philippines' });
    await portal.vet({ country: 'Philippines', status: 'pending' });
    await enrol(vet, july);
    expect((await readAsAdmin(july)).enrollment_ratio).toBe(`${enrolled_count + 1}/2`);
  });

  test('search covers titles and speakers, and each filter narrows', async () => {
    const listSurgeryIds = (body) => listIdsAsAdmin({ ...inSurgery, ...body });
    expect(await listSurgeryIds({ search: ['penaflor 50%'] })).toEqual([march]);
    expect(await listSurgeryIds({ search: ['"canine-cattle"'] })).toEqual([march]);
    expect(await listSurgeryIds({ search: ['_'] })).toEqual([]);
    expect(await listSurgeryIds({ speaker: ['Dr Santos'] })).toEqual([july]);
    expect(await listSurgeryIds({ species: ['Bovine'] })).toEqual([]);
    expect(await listSurgeryIds({ show_webinar_from: { fixed: '3 Months' } })).toEqual([march]);
    const range = { start_date: '2031-07-01', end_date: '2031-07-31' };
    expect(await listSurgeryIds({ show_webinar_from: range })).toEqual([july]);
  });

  test('no list gives a vet or a visitor the meeting link', async () => {
    const vet = await portal.vet();
    await enrol(vet, march);
    const responses = JSON.stringify([
      await vet.call(vetCalls.listVetWebinars, { body: { webinar_type: 'register' } }),
      await vet.call(vetCalls.readVetWebinar, { params: { id: march } }),
      await loadUpcomingWebinars(portal.platform, 'India', 50),
    ]);
    expect(responses).toContain("Johne's");
    expect(responses).not.toContain('meet.example');
  });
});
