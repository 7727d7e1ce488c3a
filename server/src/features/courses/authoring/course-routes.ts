import * as calls from '@vetportal/contract/authoring';
import { getPublishBlocker } from '@vetportal/contract/authoring-curriculum';
import { countries } from '@vetportal/contract/countries';
import { periods } from '@vetportal/contract/lists';
import { eq } from 'drizzle-orm';
import { toFilterOptions } from '../../../platform/db/lists';
import { requireUnchanged } from '../../../platform/db/revisions';
import { ValidationError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { listAllCategories, loadChoices } from '../../taxonomy';
import { loadCurriculum } from '../curriculum';
import { courses } from '../tables';
import { loadAuthoredCourse, listAuthoredCourses, listCreatorNames } from './course-list';
import { addCourse, updateCourseDetails } from './details';
import { withCourseEdit } from './edit-course';

export function courseRoutes(api: Api, platform: Platform): void {
  const { db, files, clock, audit } = platform;

  api.handle(calls.courseMenus, async () => ({
    category: await listAllCategories(db),
    language: toFilterOptions(await loadChoices(db, 'language')),
    country: toFilterOptions(countries),
    species: toFilterOptions(await loadChoices(db, 'species')),
    creator: await listCreatorNames(db),
    show_content_from: toFilterOptions(periods),
  }));

  api.handle(calls.listCourses, ({ query, body }) =>
    listAuthoredCourses(platform, query.page, body),
  );

  api.handle(calls.readCourse, ({ params }) => loadAuthoredCourse(db, files, params.id));

  api.handle(calls.createCourse, async ({ tx, body, files: parts }) => {
    const course = await addCourse(tx, body.data, parts, clock.now());
    return { course_id: course.id };
  });

  api.handle(calls.editCourse, ({ tx, body, files: parts }) =>
    withCourseEdit(tx, platform, { course: body.data.course_id }, async (course) => {
      await updateCourseDetails(tx, course, body, parts);
      return loadAuthoredCourse(tx, files, course.id);
    }),
  );

  api.handle(calls.setCourseStatus, async ({ tx, body, caller }) => {
    const published = body.is_published === 'PUBLISHED';
    await withCourseEdit(tx, platform, { course: body.course_id }, async (course) => {
      if (course.published === published) return;
      requireUnchanged(course.overallRevision, body.overall_revision, 'course');
      const blocker = published && getPublishBlocker(await loadCurriculum(tx, course.id));
      if (blocker) throw new ValidationError(blocker);
      const publishedAt = course.publishedAt ?? clock.now();
      await tx.update(courses).set({ published, publishedAt }).where(eq(courses.id, course.id));
      await audit(tx, caller, published ? 'Published course' : 'Unpublished course', course.title);
    });
    return { message: 'Course status successfully changed!' };
  });

  api.handle(calls.deleteCourse, ({ tx, params, query, caller }) =>
    withCourseEdit(tx, platform, { course: params.id }, async (course) => {
      requireUnchanged(course.overallRevision, query.overall_revision, 'course');
      await tx.delete(courses).where(eq(courses.id, course.id));
      await audit(tx, caller, 'Deleted course', course.title);
    }),
  );
}
