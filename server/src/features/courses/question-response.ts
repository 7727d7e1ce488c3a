import type { Question } from '@vetportal/contract/learning';
import type { Files } from '../../platform/files/files';
import type { QuizQuestion } from './curriculum';

/** A question as a vet may see it: nothing here says which options are correct. */
export function toQuestionResponse(
  files: Files,
  question: QuizQuestion,
): Omit<Question, 'revision'> {
  return {
    quiz_id: question.id,
    question: question.text,
    single_select: question.options.filter((option) => option.correct).length === 1,
    sas_ques_image_path: files.url(question.image),
    quiz_options: question.options.map((option) => ({
      quiz_details_id: option.id,
      answer_option: option.text,
      sas_ans_image_path: files.url(option.image),
    })),
  };
}
