import { lostObject } from '../../../platform/text-files';

export interface Option {
  text: string;
  correct: boolean;
}

/** One parsed question, or its parse error. `line` is where it starts in the file. */
export type Entry = { line: number; place?: string } & (
  | { question: string; options: Option[]; explanation?: string }
  | { error: string }
);

/** Stands between the cells of a Word table's row. Patterns take it for white space. */
export const cellBreak = '\v';

export const noOptionsMessage = 'This text has no options, so it is not a question.';

/** The problem with text that belongs to no question. */
export function formatStrayText(text: string): string {
  return text.includes(lostObject)
    ? 'The picture or text box here cannot be imported. If a question beside it needs it, add it in the quiz editor.'
    : noOptionsMessage;
}

/** Whether text brings in the questions below it, as "Situation 1: A carabao…" does. */
export const isIntroduction = (text: string): boolean =>
  /^(?:(?:case|situation|scenario|passage|directions?|instructions?)\b[^:.\n]{0,40}:|(?:for )?questions \d|read the following)/i.test(
    text,
  );

/** Whether text above the first question looks like a heading, which is skipped without error. */
export function isTitle(text: string): boolean {
  const mayBeQuestion = /^(?:an? |::|\d+[.)] )|[?:.]$/i.test(text) || isIntroduction(text);
  return text.length <= 200 && !mayBeQuestion && !text.includes(lostObject);
}
