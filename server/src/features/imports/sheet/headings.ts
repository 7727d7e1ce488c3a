/** For each field, the headings that name it. A list is in order of preference. */
export type HeadingPatterns<Field extends string> = Record<Field, RegExp | RegExp[]>;

/** Each field's column, counted from 0. */
export type Columns<Field extends string> = Partial<Record<Field, number>>;

/** Words that do not tell one column from another. */
const fillerWords = new Set(
  `no nos num number numbers id of the s your member members vet veterinarian doctor dr participant
  attendee primary main personal current present official required optional 1`.split(/\s+/),
);

/** "Member's E-mail ID (required)" becomes "email". */
function simplifyHeading(heading: string): string {
  return heading
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/(?<=[a-z])(?=[A-Z][a-z]|ID$)/g, ' ')
    .toLowerCase()
    .replace(/(?<=\S.*)\(.*\)/s, '')
    .split(/[^\p{L}\d]+|(?=\d)/u)
    .filter((word) => !fillerWords.has(word))
    .join('');
}

/** Ignores case, spaces, punctuation and filler words, as `simplifyHeading` does. */
export const matchHeadings = (...alternatives: string[]): RegExp =>
  new RegExp(`^(?:${alternatives.join('|')})(?:no|number|id)?$`);

export const emailHeadings = matchHeadings('(?:contact|registered)?e?mail(?:add(?:ress)?)?');

export const registrationHeadings = matchHeadings(
  '(?:prc|vci|ivpr|s?vc|(?:state)?(?:veterinary)?council)?(?:reg[dn]?|registration|lic|licen[cs]e){1,2}(?:prc)?',
  'prc|vci|ivpr',
);

/** Of several columns with headings for one field, the first counts. */
export function findColumns<Field extends string>(
  headings: string[],
  patterns: HeadingPatterns<Field>,
): Columns<Field> {
  const simplified = headings.map(simplifyHeading);
  const columns: Columns<Field> = {};
  for (const field of Object.keys(patterns) as Field[]) {
    const preferences: RegExp | RegExp[] = patterns[field];
    const column = [preferences]
      .flat()
      .map((pattern) => simplified.findIndex((heading) => pattern.test(heading)))
      .find((index) => index >= 0);
    if (column !== undefined) columns[field] = column;
  }
  return columns;
}
