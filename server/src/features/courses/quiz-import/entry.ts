export interface Option {
  text: string;
  correct: boolean;
}

/** What a format's reader makes of one question, which starts at `line`. */
export type Entry = { line: number } & (
  { question: string; options: Option[] } | { fault: string }
);

export const noAnswer = 'This question has no answer.';
export const noOptions = 'This text has no options, so it is not a question.';

export function missingOption(mark: string): string {
  return `The answer marks option ${mark}, which is not there.`;
}

/** The marks in "A", "a, b", "A and C" or "(B)", in capitals. */
export function marksIn(answer: string): string[] {
  return answer
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s,;&+/|().]+/)
    .filter((mark) => !['', 'AND', 'OPTION', 'OPTIONS'].includes(mark));
}

/** Whether text that stands alone above the first question is a heading, and no loss to skip. */
export function isTitle(text: string): boolean {
  return text.length <= 200 && !/[?:.]$/.test(text);
}
