import * as calls from '@vetportal/contract/authoring';
import { getPublishBlocker } from '@vetportal/contract/authoring-curriculum';
import { listRuleChanges } from '@vetportal/contract/course-rule-settings';
import { periods } from '@vetportal/contract/lists';
import { assignCourseSpeaker } from '@vetportal/contract/speakers';
import { eq } from 'drizzle-orm';
import { toFilterOptions } from '../../../platform/db/lists';
import { requireUnchanged } from '../../../platform/db/revisions';
import { ValidationError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { waiveEvaluation } from '../../certificates';
import { saveAssignment, withNewCountries } from '../../speakers';
import { listAllCategories, loadChoices } from '../../taxonomy';
import { loadCurriculum } from '../curriculum';
import { applyLowerWatchShare } from '../learning/watch-share-change';
import { loadCourseScope, lockCourseScope } from '../scope';
import { courseAssignments, courses } from '../tables';
import { copyCourse } from './copy-course';
import { loadAuthoredCourse, listAuthoredCourses, listCreatorNames } from './course-list';
import { addCourse, updateCourseDetails } from './details';
import { applyEditToCertificates } from './waiting-certificates';
import { withCourseEdit } from './edit-course';
import { lockCourse } from './locking';

export function courseRoutes(api: Api, platform: Platform): void {
  const { db, files, clock, audit } = platform;

  api.handle(
    calls.courseMenus,
    async ({ caller }) => ({
      category: await listAllCategories(db),
      language: toFilterOptions(await loadChoices(db, 'language')),
      country: toFilterOptions(caller.adminCountries),
      species: toFilterOptions(await loadChoices(db, 'species')),
      creator: await listCreatorNames(db, caller),
      show_content_from: toFilterOptions(periods),
    }),
    { scope: 'filtered' },
  );

  api.handle(
    calls.listCourses,
    ({ caller, query, body }) => listAuthoredCourses(platform, caller, query.page, body),
    { scope: 'filtered' },
  );

  api.handle(
    calls.readCourse,
    ({ caller, params }) => loadAuthoredCourse(db, files, caller, params.id),
    { scope: ({ params }) => loadCourseScope(db, { course: params.id }) },
  );

  api.handle(
    calls.createCourse,
    async ({ tx, body, files: parts }) => {
      const course = await addCourse(tx, body.data, parts, clock.now());
      return { course_id: course.id };
    },
    { scope: ({ body }) => [{ countries: body.data.course_country }] },
  );

  api.handle(
    calls.duplicateCourse,
    async ({ tx, caller, body }) => {
      const source = await lockCourse(tx, { course: body.course_id });
      await audit(tx, caller, 'Copied course', source.title);
      return { course_id: await copyCourse(tx, source, clock.now()) };
    },
    { scope: ({ body }, tx) => lockCourseScope(tx, { course: body.course_id }) },
  );

  api.handle(
    calls.editCourse,
    ({ tx, caller, body, files: parts }) =>
      withCourseEdit(tx, platform, { course: body.data.course_id }, async (course) => {
        await updateCourseDetails(tx, caller, course, body, parts);
        await applyEditToCertificates(tx, platform, caller, course);
        const saved = await loadAuthoredCourse(tx, files, caller, course.id);
        if (saved.rules.watch_share < course.rules.watch_share) {
          await applyLowerWatchShare(tx, await lockCourse(tx, { course: course.id }), clock.now());
        }
        const changes = listRuleChanges(course.rules, saved.rules).join('; ');
        if (changes) {
          await audit(tx, caller, 'Changed course rules', `${saved.course_title} (${changes})`);
        }
        return saved;
      }),
    {
      scope: async ({ body: { data } }, tx) =>
        withNewCountries(
          await lockCourseScope(tx, { course: data.course_id }),
          data.course_country,
        ),
    },
  );

  api.handle(
    calls.setCourseStatus,
    async ({ tx, body, caller }) => {
      const published = body.is_published === 'PUBLISHED';
      await withCourseEdit(tx, platform, { course: body.course_id }, async (course) => {
        if (course.published === published) return;
        requireUnchanged(course.overallRevision, body.overall_revision, 'course');
        const blocker = published && getPublishBlocker(await loadCurriculum(tx, course.id));
        if (blocker) throw new ValidationError(blocker);
        const publishedAt = course.publishedAt ?? clock.now();
        await tx.update(courses).set({ published, publishedAt }).where(eq(courses.id, course.id));
        await audit(
          tx,
          caller,
          published ? 'Published course' : 'Unpublished course',
          course.title,
        );
      });
      return { message: 'Course status successfully changed!' };
    },
    { scope: ({ body }, tx) => lockCourseScope(tx, { course: body.course_id }) },
  );

  api.handle(
    calls.deleteCourse,
    ({ tx, params, query, caller }) =>
      withCourseEdit(tx, platform, { course: params.id }, async (course) => {
        requireUnchanged(course.overallRevision, query.overall_revision, 'course');
        await waiveEvaluation(tx, { kind: 'course', id: course.id }, clock.now());
        await tx.delete(courses).where(eq(courses.id, course.id));
        await audit(tx, caller, 'Deleted course', course.title);
      }),
    { scope: ({ params }, tx) => lockCourseScope(tx, { course: params.id }) },
  );

  api.handle(
    assignCourseSpeaker,
    async ({ tx, caller, body }) => {
      const { id, title } = await lockCourse(tx, { course: body.course_id });
      const path = `/newCourse?id=${id}`;
      const course = { table: courseAssignments, label: 'course', id, title, path } as const;
      return saveAssignment(tx, platform, caller, course, body);
    },
    { scope: ({ body }, tx) => lockCourseScope(tx, { course: body.course_id }) },
  );
}
