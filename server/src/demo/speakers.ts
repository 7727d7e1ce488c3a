import { listCourses } from '@vetportal/contract/authoring';
import { assignCourseSpeaker, assignWebinarSpeaker } from '@vetportal/contract/speakers';
import { listAdminWebinars } from '@vetportal/contract/webinars-admin';
import { expectOne } from '../platform/db/rows';
import type { DemoContext } from './context';

/** Gives the speaker a draft course, a published one with a waiting query, and a draft webinar. */
export async function assignSpeaker({ admin, speaker }: DemoContext): Promise<void> {
  const assignment = { speaker_account_id: speaker.id, assigned: true };
  const query = { page: 1 };
  for (const search of ['feline thoracic radiographs', 'Mastitis control']) {
    const body = listCourses.body.cast({ search: [search] });
    const { results } = await admin.call(listCourses, { query, body });
    const { course_id } = expectOne(results);
    await admin.call(assignCourseSpeaker, { body: { ...assignment, course_id } });
  }
  const body = listAdminWebinars.body.cast({ status: 'UNPUBLISHED' });
  const { webinar_id } = expectOne((await admin.call(listAdminWebinars, { query, body })).results);
  await admin.call(assignWebinarSpeaker, { body: { ...assignment, webinar_id } });
}
