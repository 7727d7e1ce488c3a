import * as calls from '@vetportal/contract/authoring-quiz';
import type { Db } from '../../../platform/db/database';
import { requireUnchanged } from '../../../platform/db/revisions';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { loadCourseScope, lockCourseScope, lockLessonScope } from '../scope';
import { changeCurriculum } from './curriculum-change';
import { toAuthoredQuestionResponse } from './curriculum-response';
import type { LessonRef } from './locking';
import {
  toOptionDraft,
  toQuestionDraft,
  toQuestionDrafts,
  type QuestionDraft,
} from './quiz-drafts';
import { loadQuiz, updateQuiz, upsertQuiz, type Quiz, type QuizEdit } from './quizzes';

const lockQuizScope = ({ body }: { body: { course_level2_id: number } }, tx: Db) =>
  lockCourseScope(tx, { lesson: body.course_level2_id });

const lockQuestionScope = ({ body }: { body: { quiz_id: number } }, tx: Db) =>
  lockCourseScope(tx, { question: body.quiz_id });

export function quizRoutes(api: Api, platform: Platform): void {
  const { db, files, audit } = platform;

  const editQuiz = (
    tx: Db,
    lessonRef: LessonRef,
    edit: (quiz: Quiz) => QuizEdit | Promise<QuizEdit>,
  ) =>
    changeCurriculum(tx, platform, lessonRef, async () => {
      const quiz = await loadQuiz(tx, lessonRef);
      await updateQuiz(tx, quiz, await edit(quiz));
    });

  api.handle(
    calls.readQuiz,
    async ({ body }) => {
      const { questions } = await loadQuiz(db, { lesson: body.course_level2_id });
      return questions.map((question) => toAuthoredQuestionResponse(files, question));
    },
    { scope: ({ body }) => loadCourseScope(db, { lesson: body.course_level2_id }) },
  );

  api.handle(
    calls.saveQuiz,
    ({ tx, body, files: parts }) =>
      changeCurriculum(tx, platform, { course: body.data.course_id }, () =>
        upsertQuiz(tx, body, parts),
      ),
    { scope: ({ body }, tx) => lockLessonScope(tx, body.data) },
  );

  api.handle(
    calls.renameQuiz,
    ({ tx, body }) =>
      editQuiz(tx, { lesson: body.course_level2_id }, () => ({
        name: body.content_name,
        baseRevision: body.revision,
      })),
    { scope: lockQuizScope },
  );

  api.handle(
    calls.setQuizDraw,
    ({ tx, body }) =>
      editQuiz(tx, { lesson: body.course_level2_id }, () => ({
        draw: body.draw,
        baseRevision: body.revision,
      })),
    { scope: lockQuizScope },
  );

  api.handle(
    calls.addQuestion,
    ({ tx, body, files: parts }) =>
      editQuiz(tx, { lesson: body.course_level2_id }, ({ questions }) => ({
        questions: [...questions, toQuestionDraft(body, parts)],
      })),
    { scope: lockQuizScope },
  );

  api.handle(
    calls.addQuestions,
    ({ tx, body, files: parts }) =>
      editQuiz(tx, { lesson: body.course_level2_id }, ({ questions }) => ({
        questions: [...questions, ...toQuestionDrafts(body.questions, parts)],
      })),
    { scope: lockQuizScope },
  );

  api.handle(
    calls.editQuestion,
    ({ tx, body, files: parts }) =>
      editQuiz(tx, { question: body.quiz_id }, (quiz) => ({
        baseRevision: body.revision,
        questions: updateQuestionDraft(quiz, body.quiz_id, (saved) => {
          const { quiz_options: sentOptions } = body;
          const draft = toQuestionDraft({ ...body, quiz_options: sentOptions ?? [] }, parts, saved);
          return sentOptions ? draft : { ...draft, options: saved.options };
        }),
      })),
    { scope: lockQuestionScope },
  );

  api.handle(
    calls.addOption,
    ({ tx, body, files: parts }) =>
      editQuiz(tx, { question: body.quiz_id }, (quiz) => ({
        baseRevision: body.revision,
        questions: updateQuestionDraft(quiz, body.quiz_id, (saved) => ({
          ...saved,
          options: [...saved.options, toOptionDraft(body, parts)],
        })),
      })),
    { scope: lockQuestionScope },
  );

  api.handle(
    calls.deleteQuestion,
    ({ tx, params, query, caller }) =>
      editQuiz(tx, { question: params.id }, async ({ name, questions, revision }) => {
        requireUnchanged(revision, query.revision, 'quiz');
        const deleted = questions.find(({ id }) => id === params.id);
        await audit(tx, caller, 'Deleted question', `${name}: ${deleted?.text}`);
        return { questions: questions.filter((question) => question !== deleted) };
      }),
    { scope: ({ params }, tx) => lockCourseScope(tx, { question: params.id }) },
  );

  api.handle(
    calls.deleteOption,
    ({ tx, params, query, caller }) =>
      editQuiz(tx, { option: params.id }, async ({ name, questions, revision }) => {
        requireUnchanged(revision, query.revision, 'quiz');
        const deleted = questions
          .flatMap(({ options }) => options)
          .find(({ id }) => id === params.id);
        await audit(tx, caller, 'Deleted option', `${name}: ${deleted?.text}`);
        return {
          questions: questions.map((question) => ({
            ...question,
            options: question.options.filter((option) => option !== deleted),
          })),
        };
      }),
    { scope: ({ params }, tx) => lockCourseScope(tx, { option: params.id }) },
  );
}

function updateQuestionDraft(
  quiz: Quiz,
  questionId: number,
  change: (saved: QuestionDraft) => QuestionDraft,
): QuestionDraft[] {
  return quiz.questions.map((saved) => (saved.id === questionId ? change(saved) : saved));
}
