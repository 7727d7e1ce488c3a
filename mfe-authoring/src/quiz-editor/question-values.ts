import type { AuthoredQuestion } from '@vetportal/contract/authoring-curriculum';
import type { QuestionEntry } from '@vetportal/contract/authoring-quiz';
import type { ImportedQuestion } from '@vetportal/contract/quiz-import';

/** The form values that questions and options have in common. */
export interface Pictured {
  /** The row's React key, and the name of its picture's part in the multipart request. */
  key: string;
  picture: File | null;
  savedPicture: string | null;
  is_image_deleted: boolean;
}

export interface OptionValues extends Pictured {
  quiz_details_id?: number;
  answer_option: string;
  correct_option: boolean;
}

export interface QuestionValues extends Pictured {
  question: string;
  quiz_options: OptionValues[];
  /**
   * Rendered as read-only text, because fields for hundreds of imported questions would be slow.
   */
  folded?: boolean;
}

let rows = 0;

const pictured = (savedPicture: string | null = null, key = `picture-${++rows}`): Pictured => ({
  key,
  picture: null,
  savedPicture,
  is_image_deleted: false,
});

export function blankOption(): OptionValues {
  return { ...pictured(), answer_option: '', correct_option: false };
}

export function blankQuestion(): QuestionValues {
  return { ...pictured(), question: '', quiz_options: [blankOption(), blankOption()] };
}

export function isBlank({ question, picture, quiz_options }: QuestionValues): boolean {
  return (
    !question && !picture && quiz_options.every((each) => !each.answer_option && !each.picture)
  );
}

export function importedValues({ question, quiz_options }: ImportedQuestion): QuestionValues {
  const options = quiz_options.map((option) => ({ ...pictured(), ...option }));
  return { ...pictured(), question, quiz_options: options, folded: true };
}

export function savedValues(saved: AuthoredQuestion): QuestionValues {
  return {
    ...pictured(saved.sas_ques_image_path, `question-${saved.quiz_id}`),
    question: saved.question,
    quiz_options: saved.quiz_options.map(({ sas_ans_image_path, ...option }) => ({
      ...pictured(sas_ans_image_path, `option-${option.quiz_details_id}`),
      ...option,
    })),
  };
}

const pictureEntry = ({ key, picture, is_image_deleted }: Pictured) => ({
  image: picture && key,
  is_image_deleted,
});

export function optionEntry(option: OptionValues): QuestionEntry['quiz_options'][number] {
  const { quiz_details_id, answer_option, correct_option } = option;
  return { quiz_details_id, answer_option, correct_option, ...pictureEntry(option) };
}

export function questionEntry(values: QuestionValues): QuestionEntry {
  const quiz_options = values.quiz_options.map(optionEntry);
  return { question: values.question, quiz_options, ...pictureEntry(values) };
}

/** The chosen pictures, keyed by the part name in each entry's `image`. */
export function picturesOf(
  ...values: (QuestionValues | OptionValues)[]
): Record<string, File | null> {
  const all = values.flatMap((row) => [row, ...('quiz_options' in row ? row.quiz_options : [])]);
  return Object.fromEntries(all.map(({ key, picture }) => [key, picture]));
}
