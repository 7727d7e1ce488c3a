export interface Option {
  text: string;
  correct: boolean;
}

/** One parsed question, or its parse error. `line` is where it starts in the file. */
export type Entry = { line: number } & (
  { question: string; options: Option[] } | { error: string }
);

export const noAnswer = 'This question has no answer.';
export const noOptions = 'This text has no options, so it is not a question.';

export function missingOption(mark: string): string {
  return `The answer marks option ${mark}, which is not there.`;
}

/** Splits an answer such as "A", "a, b", "A and C" or "(B)" into upper-case tokens. */
export function marksIn(answer: string): string[] {
  return answer
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s,;&+/|().]+/)
    .filter((mark) => !['', 'AND', 'OPTION', 'OPTIONS'].includes(mark));
}

/** Whether text above the first question looks like a heading, which is skipped without error. */
export function isTitle(text: string): boolean {
  return text.length <= 200 && !/[?:.]$/.test(text);
}
