import { setCourseStatus, type CourseFields } from '@vetportal/contract/authoring';
import { dayjs } from '@vetportal/contract/dayjs';
import { createWebinar } from '@vetportal/contract/webinars-admin';
import { webinarForm } from '@vetportal/contract/webinars-form';
import { formatUtcDay, formatWebinarDay } from '@vetportal/contract/webinars-schedule';
import type { LocalClient } from '@vetportal/server/src/platform/http/local-client';
import { createUniqueCategory } from './articles';
import {
  createCourseDetails,
  createDraftChapter,
  createDraftCourse,
  createDraftQuiz,
} from './courses';
import { fixture } from '../files/fixtures';

/** Publishes a course of one quiz, and returns its id. */
export async function createPublishedCourse(
  admin: LocalClient,
  changes: Partial<CourseFields>,
): Promise<number> {
  const course_id = await createDraftCourse(admin, await createCourseDetails(admin, changes));
  await createDraftQuiz(admin, await createDraftChapter(admin, course_id));
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });
  return course_id;
}

/** Publishes a webinar for next week, unless `changes` say otherwise, and returns its id. */
export async function createPublishedWebinar(admin: LocalClient, changes: object): Promise<number> {
  const day = formatWebinarDay(formatUtcDay(dayjs.utc().add(7, 'day').toDate()));
  const data = webinarForm.cast({
    webinar_title: 'Ticks',
    webinar_description: 'Smear, test, treat',
    webinar_link: 'https://meet.example.org/ticks',
    webinar_date: day,
    webinar_start_time: '10:00',
    webinar_end_time: '11:00',
    webinar_category: await createUniqueCategory(admin),
    webinar_language: 'English',
    webinar_species: 'Canine',
    webinar_country: ['India'],
    is_published: 'PUBLISHED',
    speaker: [{ speaker_name: 'Dr Rao' }],
    teaser: [{ teaser_id: 'teaser', teaser_description: 'Soon', teaser_release_date: day }],
    ...changes,
  });
  const files = {
    webinar_image_path: fixture('cover.jpg'),
    webinar_invitation_path: fixture('reading.pdf'),
    teaser: fixture('card.png'),
  };
  return (await admin.call(createWebinar, { body: { data }, files })).webinar_id;
}
