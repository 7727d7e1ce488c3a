import * as calls from '@vetportal/contract/learning';
import { sentLateHeader } from '@vetportal/contract/offline';
import { eq } from 'drizzle-orm';
import { ForbiddenError, firstOrNotFound, ValidationError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { assertNotWaiting, toCertificateResponse, findCertificate } from '../../certificates';
import { toQuestionResponse } from '../question-response';
import { lessons } from '../tables';
import {
  loadEnrolmentKey,
  requireLessonAccess,
  requireEnrolment,
  requireVisibleCourse,
  type EnrolmentKey,
} from './access';
import { listCourses, setBookmark } from './catalog';
import { createFilterOptionsLoader } from './filter-options';
import { loadCourseView, loadCourseDetails } from './course-view';
import { loadGrades, loadReview } from './quiz-results';
import { attemptQuiz, openQuiz } from './quizzes';
import { saveRating } from './ratings';
import { enrol, openLesson, savePosition } from './lesson-progress';
import { loadPlayedRanges } from './playbacks';

const toEnrolmentKey = (vet: Caller, { course_id }: { course_id: number }): EnrolmentKey => ({
  vetId: vet.id,
  courseId: course_id,
});

export function learningRoutes(api: Api, platform: Platform): void {
  const { db, clock, files } = platform;

  api.handle(calls.exploreCourses, ({ caller, body, query }) =>
    listCourses(platform, caller, body, query.page),
  );

  const loadFilterOptions = createFilterOptionsLoader(db);
  api.handle(calls.courseFilters, ({ caller }) => loadFilterOptions(caller));

  api.handle(calls.bookmarkCourse, async ({ tx, caller, body }) => {
    const bookmarked = body.bookmark_flag === 'Y';
    await setBookmark(tx, toEnrolmentKey(caller, body), bookmarked);
    const message = bookmarked ? 'Bookmark Added!' : 'Bookmark removed';
    return { message, bookmark_flag: body.bookmark_flag };
  });

  api.handle(calls.describeCourse, ({ caller, body }) =>
    loadCourseDetails(platform, toEnrolmentKey(caller, body)),
  );

  api.handle(calls.viewCourse, ({ caller, body }) =>
    loadCourseView(platform, toEnrolmentKey(caller, body)),
  );

  api.handle(calls.enrolInCourse, async ({ tx, caller, body }) => {
    await enrol(tx, toEnrolmentKey(caller, body), clock.now());
    return { message: 'You are enrolled' };
  });

  api.handle(calls.completeLesson, async ({ tx, caller, body }) => {
    const lessonKey = { ...toEnrolmentKey(caller, body), lessonId: body.lesson_id };
    const { completed, percent } = await openLesson(tx, lessonKey, clock.now());
    return {
      message: completed ? 'Lesson completed' : 'Lesson opened',
      course_completion: percent,
    };
  });

  api.handle(calls.savePosition, async ({ tx, caller, body, request }) => {
    const report = {
      ...toEnrolmentKey(caller, body),
      lessonId: body.lesson_id,
      file: body.file_id || null,
      position: body.position,
      played: body.played ?? undefined,
      wasOffline: sentLateHeader in request.headers,
    };
    await savePosition(tx, report, clock.now());
  });

  api.handle(calls.viewPlayedTime, async ({ caller, body }) => {
    const enrolled = await requireLessonAccess(db, toEnrolmentKey(caller, body), body.lesson_id);
    return {
      played: await loadPlayedRanges(db, enrolled),
      completion_status: enrolled.progress.completed.has(body.lesson_id),
    };
  });

  api.handle(calls.lessonCaptions, async ({ caller, body }) => {
    const id = body.course_level2_id;
    const { lesson } = await requireLessonAccess(db, await loadEnrolmentKey(db, caller.id, id), id);
    const { captions } = lessons;
    return firstOrNotFound(
      await db.select({ captions }).from(lessons).where(eq(lessons.id, lesson.id)),
      'lesson',
    );
  });

  api.handle(calls.viewQuiz, async ({ tx, caller, body }) => {
    const { questions, ...version } = await openQuiz(
      tx,
      caller.id,
      body.course_level2_id,
      clock.now(),
    );
    return questions.map((question) => ({ ...toQuestionResponse(files, question), ...version }));
  });

  api.handle(calls.submitQuiz, ({ tx, caller, body }) => {
    const choices = new Map(body.data.map((each) => [each.question_id, new Set(each.answer_id)]));
    if (choices.size < body.data.length) throw new ValidationError('A question is answered twice.');
    const submission = {
      lessonId: body.lesson_id,
      revision: body.revision ?? null,
      attempt: body.attempt ?? null,
      choices,
    };
    return attemptQuiz(tx, platform, toEnrolmentKey(caller, body), submission);
  });

  api.handle(calls.reviewQuiz, async ({ caller, body }) => {
    const id = body.course_level2_id;
    const enrolled = await requireLessonAccess(db, await loadEnrolmentKey(db, caller.id, id), id);
    return { review: await loadReview(platform, enrolled) };
  });

  api.handle(calls.viewGrades, async ({ caller, body }) =>
    loadGrades(db, await requireEnrolment(db, toEnrolmentKey(caller, body)), clock.now()),
  );

  api.handle(calls.rateCourse, async ({ tx, caller, body }) => {
    const score = body.course_rating;
    const average = await saveRating(tx, toEnrolmentKey(caller, body), score, clock.now());
    return { message: 'Thank you for rating this course', user_rating: score, avg_rating: average };
  });

  api.handle(calls.courseCertificate, async ({ caller, query }) => {
    const activity = { kind: 'course', id: query.course_id } as const;
    // In this order, a certificate that is issued in between is found.
    await assertNotWaiting(db, caller.id, activity);
    const certificate = await findCertificate(db, caller.id, activity);
    if (certificate)
      return { course_name: certificate.title, ...toCertificateResponse(platform, certificate) };
    const { rules } = await requireVisibleCourse(db, toEnrolmentKey(caller, query));
    throw new ForbiddenError(calls.describeCertificateConditions(rules.pass_mark));
  });
}
