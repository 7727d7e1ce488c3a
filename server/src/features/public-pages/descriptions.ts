// Each field is picked by name, so that no file or meeting link can slip in with a row.
import type { ResponseOf } from '@vetportal/contract/call';
import type * as calls from '@vetportal/contract/public-pages';
import { getDurationMinutes, hasEnded } from '@vetportal/contract/webinars-schedule';
import type { Db } from '../../platform/db/database';
import { loadPublishedCourse } from '../courses';
import { loadArticleSummary } from '../library';
import { describeLocalTimes, loadPublishedWebinar } from '../webinars';
import {
  toSchemaDuration,
  toSchemaOrganisation,
  toSchemaPeople,
  withLinkPreview,
  type Publisher,
} from './link-preview';
import { pagePaths } from './paths';
import { getPublicPictureUrl } from './pictures';

export async function describeCourse(
  db: Db,
  id: number,
  publisher: Publisher,
): Promise<ResponseOf<typeof calls.readPublicCourse>> {
  const course = await loadPublishedCourse(db, id);
  const item = {
    path: pagePaths.course(id),
    title: course.title,
    subtitle: course.subtitle,
    category: course.category,
    description: course.description,
    picture: getPublicPictureUrl('course', id, course.image),
    people: course.creators.map((creator) => ({
      name: creator.speaker_name,
      qualification: creator.speaker_qualification,
      description: creator.speaker_description,
    })),
    credit: course.credit,
    accreditation_number: course.accreditationNumber,
    language: course.language,
    duration_seconds: course.seconds,
    lesson_count: course.lessons,
    outcomes: course.outcomes,
    outline: course.outline
      .filter(({ lessons }) => lessons.length > 0)
      .map(({ name, lessons }) => ({
        name,
        lessons: lessons.map(({ name, type, seconds }) => ({
          name,
          type,
          duration_seconds: seconds,
        })),
      })),
  };
  return withLinkPreview(item, publisher, {
    '@type': 'Course',
    provider: toSchemaOrganisation(publisher),
    teaches: course.outcomes,
    numberOfCredits: course.credit
      ? { '@type': 'StructuredValue', name: `${course.credit} CPD` }
      : undefined,
    hasCourseInstance: {
      '@type': 'CourseInstance',
      courseMode: 'Online',
      courseWorkload: toSchemaDuration(course.seconds),
      instructor: toSchemaPeople(item),
    },
  });
}

export async function describeWebinar(
  db: Db,
  id: number,
  publisher: Publisher,
  now: Date,
): Promise<ResponseOf<typeof calls.readPublicWebinar>> {
  const { webinar, category, speakers } = await loadPublishedWebinar(db, id);
  const localTimes = describeLocalTimes(webinar);
  const item = {
    path: pagePaths.webinar(id),
    title: webinar.title,
    category: category ?? '',
    description: webinar.description,
    picture: getPublicPictureUrl('webinar', id, webinar.image),
    people: speakers.map((speaker) => ({
      name: speaker.speaker_name,
      qualification: '',
      description: speaker.speaker_description,
    })),
    credit: webinar.credit,
    accreditation_number: webinar.accreditationNumber,
    language: webinar.language,
    duration_seconds: getDurationMinutes(webinar) * 60,
    times: webinar.countries.map((country) => localTimes[country]),
    has_ended: hasEnded(webinar, now),
  };
  return withLinkPreview(item, publisher, {
    '@type': 'EducationEvent',
    startDate: webinar.startsAt,
    endDate: webinar.endsAt,
    eventAttendanceMode: 'https://schema.org/OnlineEventAttendanceMode',
    location: { '@type': 'VirtualLocation', url: publisher.url + item.path },
    organizer: toSchemaOrganisation(publisher),
    performer: toSchemaPeople(item),
  });
}

export async function describeArticle(
  db: Db,
  id: number,
  publisher: Publisher,
): Promise<ResponseOf<typeof calls.readPublicArticle>> {
  const { article, category } = await loadArticleSummary(db, id);
  const item = {
    path: pagePaths.article(id),
    title: article.title,
    category,
    description: article.description,
    picture: null,
    people: article.authors.map((name) => ({ name, qualification: '', description: '' })),
    credit: null,
    accreditation_number: '',
    type: article.contentType,
    species: article.species,
    page_count: article.pageCount,
  };
  return withLinkPreview(item, publisher, {
    '@type': 'Article',
    headline: article.title,
    author: toSchemaPeople(item),
    publisher: toSchemaOrganisation(publisher),
    datePublished: article.createdAt,
    dateModified: article.updatedAt,
  });
}
