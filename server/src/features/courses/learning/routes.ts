import * as calls from '@vetportal/contract/learning';
import { eq } from 'drizzle-orm';
import { ForbiddenError, found, ValidationError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { certificateOnWire, findCertificate } from '../../certificates';
import { questionOnWire } from '../question-wire';
import { lessons } from '../tables';
import { loadSeat, reachLesson, studyOf, visibleCourse, type Seat } from './access';
import { listCourses, setBookmark } from './catalog';
import { filterOptionsOf } from './filter-options';
import { courseOnWire, detailsOnWire } from './course-view';
import { attemptQuiz, gradesOf, openQuiz } from './quizzes';
import { rate } from './ratings';
import { enrol, openLesson, savePosition } from './studying';

const seatOf = (vet: Caller, { course_id }: { course_id: number }): Seat => ({
  vetId: vet.id,
  courseId: course_id,
});

export function learningRoutes(api: Api, platform: Platform): void {
  const { db, clock, files } = platform;

  api.handle(calls.exploreCourses, ({ caller, body, query }) =>
    listCourses(platform, caller, body, query.page),
  );

  const filterOptions = filterOptionsOf(db);
  api.handle(calls.courseFilters, ({ caller }) => filterOptions(caller));

  api.handle(calls.bookmarkCourse, async ({ tx, caller, body }) => {
    const marked = body.bookmark_flag === 'Y';
    await setBookmark(tx, seatOf(caller, body), marked);
    const message = marked ? 'Bookmark Added!' : 'Bookmark removed';
    return { message, bookmark_flag: body.bookmark_flag };
  });

  api.handle(calls.describeCourse, ({ caller, body }) =>
    detailsOnWire(platform, seatOf(caller, body)),
  );

  api.handle(calls.viewCourse, ({ caller, body }) => courseOnWire(platform, seatOf(caller, body)));

  api.handle(calls.enrolInCourse, async ({ tx, caller, body }) => {
    await enrol(tx, seatOf(caller, body), clock.now());
    return { message: 'You are enrolled' };
  });

  api.handle(calls.completeLesson, async ({ tx, caller, body }) => {
    const opened = { ...seatOf(caller, body), lessonId: body.lesson_id };
    const percent = await openLesson(tx, opened, clock.now());
    return { message: 'Lesson completed', course_completion: percent };
  });

  api.handle(calls.savePosition, async ({ tx, caller, body }) => {
    const stop = { ...seatOf(caller, body), lessonId: body.lesson_id, position: body.position };
    await savePosition(tx, { ...stop, file: body.file_id || null }, clock.now());
  });

  api.handle(calls.lessonCaptions, async ({ caller, body }) => {
    const id = body.course_level2_id;
    const { lesson } = await reachLesson(db, await loadSeat(db, caller.id, id), id);
    const { captions } = lessons;
    return found(
      await db.select({ captions }).from(lessons).where(eq(lessons.id, lesson.id)),
      'lesson',
    );
  });

  api.handle(calls.viewQuiz, async ({ tx, caller, body }) => {
    const { questions, revision } = await openQuiz(
      tx,
      caller.id,
      body.course_level2_id,
      clock.now(),
    );
    return questions.map((question) => ({ ...questionOnWire(files, question), revision }));
  });

  api.handle(calls.submitQuiz, ({ tx, caller, body }) => {
    const choices = new Map(body.data.map((each) => [each.question_id, new Set(each.answer_id)]));
    if (choices.size < body.data.length) throw new ValidationError('A question is answered twice.');
    const submission = { lessonId: body.lesson_id, revision: body.revision ?? null, choices };
    return attemptQuiz(tx, seatOf(caller, body), submission, clock.now());
  });

  api.handle(calls.viewGrades, async ({ caller, body }) =>
    gradesOf(db, await studyOf(db, seatOf(caller, body))),
  );

  api.handle(calls.rateCourse, async ({ tx, caller, body }) => {
    const score = body.course_rating;
    const average = await rate(tx, seatOf(caller, body), score, clock.now());
    return { message: 'Thank you for rating this course', user_rating: score, avg_rating: average };
  });

  api.handle(calls.courseCertificate, async ({ caller, query }) => {
    const earned = await findCertificate(db, caller.id, { kind: 'course', id: query.course_id });
    if (earned) return { course_name: earned.title, ...certificateOnWire(platform, earned) };
    await visibleCourse(db, seatOf(caller, query));
    throw new ForbiddenError(calls.certificateConditions);
  });
}
