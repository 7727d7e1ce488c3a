export interface Option {
  text: string;
  correct: boolean;
}

/** One parsed question, or its parse error. `line` is where it starts in the file. */
export type Entry = { line: number } & (
  { question: string; options: Option[] } | { error: string }
);

export const noAnswerMessage = 'This question has no answer.';
export const noOptionsMessage = 'This text has no options, so it is not a question.';

export function formatMissingOption(letter: string): string {
  return `The answer marks option ${letter}, which is not there.`;
}

/** Splits an answer such as "A", "a, b", "A and C" or "(B)" into upper-case tokens. */
export function splitAnswer(answer: string): string[] {
  return answer
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s,;&+/|().]+/)
    .filter((token) => !['', 'AND', 'OPTION', 'OPTIONS'].includes(token));
}

/** Whether text above the first question looks like a heading, which is skipped without error. */
export function isTitle(text: string): boolean {
  return text.length <= 200 && !/[?:.]$/.test(text);
}
