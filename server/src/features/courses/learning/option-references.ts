// Recognises the options whose meaning depends on their place, so that shuffling keeps it.

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'iu');

const quantifier = '(?:all|none|both|neither|either|any|each)';
/** A letter, a small number or a Roman numeral, perhaps in brackets. */
const label = String.raw`\(?\b(?:[a-z]|1?\d|[ivx]{2,4})\b[.)]?`;
/** "At" is Filipino for "and". */
const joiner = String.raw`\s*(?:(?:,\s|[&+]|\b(?:and|or|nor|but not|at)\b|और|तथा|एवं)\s*){1,2}`;
/** Without the spaces, digits would be a number such as 1,2 or 1/2. */
const tightLetters = String.raw`\b[a-h](?:[,/][a-h])+\b`;
const labelList = `(?:${label}(?:${joiner}${label})+|${tightLetters})`;
const filler = String.raw`(?:[\s.,]|\b(?:${quantifier}|only|of|is|are|correct|true|right|false|above|except|but|not)\b|दोनों|केवल)*`;
const optionNoun = '(?:option|choice|answer|alternative)s?';

/** "Option B", but not the article in "answer a call", nor "the drug of choice 2 days later". */
const optionName = String.raw`(?<!\bof )\b${optionNoun}\s+(?!a\s+(?!(?:and|or|is|only|plus|but|with)\b)\w)${label}`;
const neighbours = String.raw`\b(?:(?:first|last|previous|next)\s+(?:two|three)|previous|preceding)\s+${optionNoun}\b`;

const questionReference = anyOf(optionName, neighbours);

const referenceByPlace = anyOf(
  neighbours,
  // On its own, as under a picture, "Option B" is an option's own name and refers to no other.
  String.raw`\b(?:as|in|to|than|see|both|only|except|not|plus|with|after|like)\s+${optionName}`,
  String.raw`${optionName}(?:\s*[,&+/]|\s+(?:and|or|nor|is|only|plus|but|with)\b)`,
  `^${filler}${labelList}${filler}$`,
  String.raw`\b(?:both|neither|either|only)\s+${labelList}`,
  String.raw`^${labelList}\s+(?:are|only|both)\b`,
  String.raw`^(?:only\s+${label}|${label}\s+only)$`,
  String.raw`\b(?:except|but not|same as)\s+${label}$`,
  String.raw`^${filler}(?:the\s+)?(?:first|last)\s+(?:two|three)${filler}$`,
  String.raw`\b${quantifier}\s+(?:of\s+)?(?:the\s+)?(?:following|below)\W*$`,
);

/** A genus's initial, as in "E. coli", looks like a label, so the first two must be in order. */
const hasOwnLabels = ([first = '', second = '']: string[]) =>
  /^\(?[a1i][.)]\s/i.test(first) && /^\(?(?:b|2|ii)[.)]\s/i.test(second);

/**
 * Whether a question's options must keep their order: one names others by their place ("Both A and
 * B"), the question does, or each starts with a letter of its own.
 */
export function hasReferenceByPlace(question: string, options: string[]): boolean {
  return (
    questionReference.test(question) ||
    options.some((text) => referenceByPlace.test(text)) ||
    hasOwnLabels(options)
  );
}

const upwardReference = anyOf(
  String.raw`\b(?:${quantifier}|one|two|three)\s+(?:of\s+)?(?:the\s+)?(?:${optionNoun}\s+)?(?:(?:listed|mentioned)\s+)?(?:above|preceding|foregoing)\b(?!\s*\d)`,
  String.raw`\b(?:lahat|wala)\b.*\b(?:nabanggit|itaas)\b`,
  'उपरोक्त|उपर्युक्त',
);

const summary = anyOf(
  String.raw`^${quantifier}(?:\s+(?:two|three|four|five))?${filler}$`,
  String.raw`^${quantifier}\s+(?:of\s+)?(?:these|those|them|(?:the\s+)?(?:(?:other|given|listed)\s+)?(?:${optionNoun}|statements?|others|mentioned|listed))\b`,
  String.raw`^(?:aota|nota|others?|not sure|(?:i\s+)?(?:do not|don['’]t) know)\W*$`,
  String.raw`^(?:lahat|wala)(?:\s+(?:ng|sa)\s+(?:mga\s+)?ito)?\W*$`,
  '^(?:इनमें से|ये सभी|सभी$|कोई नहीं$|दोनों$)',
);

/** "All of the above": it speaks of the options before it. */
export const refersUpward = (option: string): boolean => upwardReference.test(option);

/** "All of the above", "None of these", "Both" and their like. */
export const isSummaryOption = (option: string): boolean =>
  refersUpward(option) || summary.test(option);
