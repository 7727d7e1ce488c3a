import { expect, test } from '@jest/globals';
import * as calls from '@vetportal/contract/webinars-admin';
import { duplicateWebinar } from '@vetportal/contract/webinars-series';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { setUpWebinars } from '@vetportal/test-support/seeds/webinars';

const portal = setUpPortal();
const webinars = setUpWebinars(portal);
const data = {
  webinar_title: 'To be planned',
  webinar_date: '14-03-2031',
  webinar_start_time: '10:00',
  webinar_end_time: '11:00',
};

test('a draft saves, lists and copies with a title and a time, and is published only when whole', async () => {
  const { admin } = webinars;
  const { webinar_id } = await admin.call(calls.createWebinar, { body: { data } } as never);
  await admin.call(duplicateWebinar, { body: { webinar_id } });
  const { results } = await admin.call(calls.listAdminWebinars, {
    query: { page: 1 },
    body: { status: 'UNPUBLISHED' },
  } as never);
  expect(results).toMatchObject([
    { webinar_id, speaker: [], teaser: [], webinar_category: '' },
    {},
  ]);

  const body = { data: { ...data, webinar_id, is_published: 'PUBLISHED' } };
  await expect(admin.call(calls.editWebinar, { body } as never)).rejects.toMatchObject({
    status: 400,
    fields: {
      'data.webinar_link': 'Compulsory!',
      'data.teaser': 'A webinar needs at least one teaser',
    },
  });
});

test("a country admin's draft belongs to their country", async () => {
  const admin = await portal.admin({ role: 'admin', adminCountries: ['Philippines'] });
  const { webinar_id: id } = await admin.call(calls.createWebinar, { body: { data } } as never);
  expect(await admin.call(calls.readAdminWebinar, { params: { id } })).toMatchObject({
    webinar_country: ['Philippines'],
  });
});
