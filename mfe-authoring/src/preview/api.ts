import { readCaptions, type AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import { readQuiz } from '@vetportal/contract/authoring-quiz';
import { useAnswer } from '@vetportal/module-kit';

export const useQuiz = ({ course_level2_id }: AuthoredLesson) =>
  useAnswer(readQuiz, { body: { course_level2_id } });

export const useCaptions = ({ course_level2_id: id, has_captions }: AuthoredLesson) =>
  useAnswer(readCaptions, has_captions ? { params: { id } } : null);
