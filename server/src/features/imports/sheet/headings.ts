/** For each field, the headings that name it. A list is in order of preference. */
export type HeadingPatterns<Field extends string> = Record<Field, RegExp | RegExp[]>;

/** Each field's column, counted from 0. */
export type Columns<Field extends string> = Partial<Record<Field, number>>;

/** Words that do not tell one column from another. The last two start Moodle's custom fields. */
const fillerWords = new Set(
  `of the s your member members vet veterinarian doctor dr participant attendee primary main
  personal current present official optional 1 profile field`.split(/\s+/),
);

const numberWords = new Set(['no', 'nos', 'num', 'number', 'numbers', 'id']);

/** In brackets, these change what a column contains, as in "Name (Last)". Other remarks do not. */
const qualifier =
  /\((first|given|middle|last|family|prefix|suffix|title|father.*|husband.*|spouse.*|date|expiry|validity|mobile)(?: name)?\)/;

/** "Member's E-mail ID (required)" becomes "emailno", since "ID" says that it is a number. */
function simplifyHeading(heading: string): string {
  const text = heading
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/(?<=[a-z])(?=[A-Z][a-z]|ID$)/g, ' ')
    .toLowerCase();
  const words = `${qualifier.exec(text)?.[1] ?? ''} ${text.replace(/(?<=\S.*)\(.*\)/s, '')}`
    .split(/[^\p{L}\d]+|(?=\d)/u)
    .filter((word) => word && !fillerWords.has(word));
  const ending = numberWords.has(words.at(-1) ?? '') ? 'no' : '';
  return words.filter((word) => !numberWords.has(word)).join('') + ending;
}

/** Ignores case, spaces, punctuation and filler words, as `simplifyHeading` does. */
export const matchHeadings = (...alternatives: string[]): RegExp =>
  new RegExp(`^(?:${alternatives.join('|')})$`);

/** These may end in "No." or "ID". Others may not, since "Course ID" does not contain a title. */
export const matchNumberHeadings = (...alternatives: string[]): RegExp =>
  matchHeadings(`(?:${alternatives.join('|')})(?:no|number|id)?`);

export const nameHeadings = matchHeadings('(?:full|complete)?names?(?:infull)?');

export const lastNameHeadings = matchHeadings('(?:last|family|sur|second|l)name', 'last');

export const emailHeadings = matchNumberHeadings('(?:contact|registered)?e?mail(?:add(?:ress)?)?');

export const registrationHeadings = matchNumberHeadings(
  '(?:prc|vci|ivpr|[a-z]{0,3}vc|(?:state)?(?:veterinary)?council)?(?:reg[dn]?|registration|lic|licen[cs]e){1,2}(?:prc)?',
  'prc|vci|ivpr',
);

/** Of several columns with headings for one field, the first that no other field has counts. */
export function findColumns<Field extends string>(
  headings: string[],
  patterns: HeadingPatterns<Field>,
): Columns<Field> {
  const free = headings.map(simplifyHeading);
  const columns: Columns<Field> = {};
  for (const field of Object.keys(patterns) as Field[]) {
    const preferences: RegExp | RegExp[] = patterns[field];
    const column = [preferences]
      .flat()
      .map((pattern) => free.findIndex((heading) => pattern.test(heading)))
      .find((index) => index >= 0);
    if (column === undefined) continue;
    columns[field] = column;
    free[column] = '';
  }
  return columns;
}
