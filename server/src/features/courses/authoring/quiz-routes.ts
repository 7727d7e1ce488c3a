import * as calls from '@vetportal/contract/authoring-quiz';
import type { Db } from '../../../platform/db/database';
import { requireUnchanged } from '../../../platform/db/revisions';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { changeCurriculum } from './curriculum-change';
import { authoredQuestion } from './curriculum-wire';
import type { InLesson } from './locking';
import { draftOption, draftQuestion, draftQuestions, type QuestionDraft } from './quiz-drafts';
import { quizOf, reviseQuiz, writeQuiz, type Quiz, type QuizEdit } from './quizzes';

export function quizRoutes(api: Api, platform: Platform): void {
  const { db, files, audit } = platform;

  const editQuiz = (tx: Db, within: InLesson, edit: (quiz: Quiz) => QuizEdit | Promise<QuizEdit>) =>
    changeCurriculum(tx, platform, within, async () => {
      const quiz = await quizOf(tx, within);
      await reviseQuiz(tx, quiz, await edit(quiz));
    });

  api.handle(calls.readQuiz, async ({ body }) => {
    const { questions } = await quizOf(db, { lesson: body.course_level2_id });
    return questions.map((question) => authoredQuestion(files, question));
  });

  api.handle(calls.saveQuiz, ({ tx, body, files: parts }) =>
    changeCurriculum(tx, platform, { course: body.data.course_id }, () =>
      writeQuiz(tx, body, parts),
    ),
  );

  api.handle(calls.renameQuiz, ({ tx, body }) =>
    editQuiz(tx, { lesson: body.course_level2_id }, () => ({
      name: body.content_name,
      begunFrom: body.revision,
    })),
  );

  api.handle(calls.addQuestion, ({ tx, body, files: parts }) =>
    editQuiz(tx, { lesson: body.course_level2_id }, ({ questions }) => ({
      questions: [...questions, draftQuestion(body, parts)],
    })),
  );

  api.handle(calls.addQuestions, ({ tx, body, files: parts }) =>
    editQuiz(tx, { lesson: body.course_level2_id }, ({ questions }) => ({
      questions: [...questions, ...draftQuestions(body.questions, parts)],
    })),
  );

  api.handle(calls.editQuestion, ({ tx, body, files: parts }) =>
    editQuiz(tx, { question: body.quiz_id }, (quiz) => ({
      begunFrom: body.revision,
      questions: changing(quiz, body.quiz_id, (saved) => {
        const { quiz_options: sent } = body;
        const draft = draftQuestion({ ...body, quiz_options: sent ?? [] }, parts, saved);
        return sent ? draft : { ...draft, options: saved.options };
      }),
    })),
  );

  api.handle(calls.addOption, ({ tx, body, files: parts }) =>
    editQuiz(tx, { question: body.quiz_id }, (quiz) => ({
      begunFrom: body.revision,
      questions: changing(quiz, body.quiz_id, (saved) => ({
        ...saved,
        options: [...saved.options, draftOption(body, parts)],
      })),
    })),
  );

  api.handle(calls.deleteQuestion, ({ tx, params, query, caller }) =>
    editQuiz(tx, { question: params.id }, async ({ name, questions, revision }) => {
      requireUnchanged(revision, query.revision, 'quiz');
      const deleted = questions.find(({ id }) => id === params.id);
      await audit(tx, caller, 'Deleted question', `${name}: ${deleted?.text}`);
      return { questions: questions.filter((question) => question !== deleted) };
    }),
  );

  api.handle(calls.deleteOption, ({ tx, params, query, caller }) =>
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
  );
}

function changing(
  quiz: Quiz,
  questionId: number,
  change: (saved: QuestionDraft) => QuestionDraft,
): QuestionDraft[] {
  return quiz.questions.map((saved) => (saved.id === questionId ? change(saved) : saved));
}
