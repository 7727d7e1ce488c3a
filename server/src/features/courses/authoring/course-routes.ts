import * as calls from '@vetportal/contract/authoring';
import { obstacleToPublishing } from '@vetportal/contract/authoring-curriculum';
import { countries } from '@vetportal/contract/countries';
import { periods } from '@vetportal/contract/lists';
import { eq } from 'drizzle-orm';
import { asOptions } from '../../../platform/db/listing';
import { requireUnchanged } from '../../../platform/db/revisions';
import { ValidationError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { allCategories, choicesOf } from '../../taxonomy';
import { curriculumOf } from '../curriculum';
import { courses } from '../tables';
import { authoredCourse, authoredCourses, creatorNames } from './course-list';
import { addCourse, changeDetails } from './details';
import { editingCourse } from './editing';

export function courseRoutes(api: Api, platform: Platform): void {
  const { db, files, clock, audit } = platform;

  api.handle(calls.courseMenus, async () => ({
    category: await allCategories(db),
    language: asOptions(await choicesOf(db, 'language')),
    country: asOptions(countries),
    species: asOptions(await choicesOf(db, 'species')),
    creator: await creatorNames(db),
    show_content_from: asOptions(periods),
  }));

  api.handle(calls.listCourses, ({ query, body }) => authoredCourses(platform, query.page, body));

  api.handle(calls.readCourse, ({ params }) => authoredCourse(db, files, params.id));

  api.handle(calls.createCourse, async ({ tx, body, files: parts }) => {
    const course = await addCourse(tx, body.data, parts, clock.now());
    return { course_id: course.id };
  });

  api.handle(calls.editCourse, ({ tx, body, files: parts }) =>
    editingCourse(tx, platform, { course: body.data.course_id }, async (course) => {
      await changeDetails(tx, course, body, parts);
      return authoredCourse(tx, files, course.id);
    }),
  );

  api.handle(calls.setCourseStatus, async ({ tx, body, caller }) => {
    const published = body.is_published === 'PUBLISHED';
    await editingCourse(tx, platform, { course: body.course_id }, async (course) => {
      if (course.published === published) return;
      requireUnchanged(course.overallRevision, body.overall_revision, 'course');
      const obstacle = published && obstacleToPublishing(await curriculumOf(tx, course.id));
      if (obstacle) throw new ValidationError(obstacle);
      const publishedAt = course.publishedAt ?? clock.now();
      await tx.update(courses).set({ published, publishedAt }).where(eq(courses.id, course.id));
      await audit(tx, caller, published ? 'Published course' : 'Unpublished course', course.title);
    });
    return { message: 'Course status successfully changed!' };
  });

  api.handle(calls.deleteCourse, ({ tx, params, query, caller }) =>
    editingCourse(tx, platform, { course: params.id }, async (course) => {
      requireUnchanged(course.overallRevision, query.overall_revision, 'course');
      await tx.delete(courses).where(eq(courses.id, course.id));
      await audit(tx, caller, 'Deleted course', course.title);
    }),
  );
}
