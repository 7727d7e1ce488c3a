// An error's message can quote anything that a user typed or was shown, and no pattern recognises a
// name. So a word is kept only if a program wrote it: the release, the shell or the browser.

const placeholder = '…';

/** The words of the commonest errors of V8, SpiderMonkey and JavaScriptCore. */
const browserWords = new Set(
  `AggregateError DataCloneError Error EvalError InternalError InvalidCharacterError
  InvalidStateError NotAllowedError NotFoundError NotSupportedError QuotaExceededError RangeError
  ReferenceError SecurityError SyntaxError TypeError URIError Array Assignment Attempted BigInt Can
  Cannot Converting Date Element Expected Failed In Invalid JSON Left Maximum NaN Node Object Reduce
  Right Setting Storage Symbol The URI URL Unable Undefined Unexpected Unterminated access allowed
  an and argument array assign assignment at be because been before between call called can cannot
  character child circular code column constant construct constructor convert could cyclic data
  declaration defined delete destructure digits empty end evaluating exceeded execute expression
  extensible failed find for from function has identifier in initial initialization input instance
  intermediate invalid is it iterable iterator language length lexical line malformed much must near
  no node not null number object of on only operator or out parse position properties property quota
  radix range read reading readonly recursion regular removed requires search set setting size stack
  string structure tag the this time to token too type undefined unexpected uninitialized use valid
  value variable was with zone`.split(/\s+/),
);

const word = /[\p{L}\p{M}\p{N}_$]+/gu;

/** What is hidden whole, even if each of its words is known. */
const personalPatterns = [
  // A URL, a path with a query, an e-mail address, and a JSON object or list.
  /\b[a-z][a-z\d+.-]*:\/\/[^\s'"`]+|\S*\?\S+=\S*/gi,
  /[^\s'"`(<]+@[^\s'"`)>]+/g,
  /[{[]\s*["{].*/g,
  // Quoted text with a space in it. A quoted name of a property or variable has none.
  /(?<=(?:^|[\s(:=])(["'`“‘]))[^"'`”’\s]*\s[^"'`”’]*(?=["'`”’]|$)/g,
];

/** The words of a script, without those that start with a digit. */
export function listWords(script: string): string[] {
  const words = new Set(script.replace(/\\[nrt]/g, ' ').match(word));
  return [...words].filter((each) => each.length <= 60 && !/^\p{N}/u.test(each));
}

/** Puts `…` in place of whatever could be personal, and of the words of the reporter's own name. */
export function redactMessage(
  message: string,
  isInCode: (word: string) => boolean,
  reporterName = '',
): string {
  const nameWords = new Set(reporterName.match(word));
  const isKept = (each: string) =>
    !nameWords.has(each) && (/^[a-z]$/.test(each) || browserWords.has(each) || isInCode(each));
  const oneLine = message.replace(/[\s\p{C}]+/gu, ' ').trim();
  // React's messages consist of a number, which its documentation explains.
  const [reactError] = /^(?:Error: )?Minified React error #\d{1,3}(?=;)/.exec(oneLine) ?? [];
  if (reactError) return reactError;
  return personalPatterns
    .reduce((text, pattern) => text.replace(pattern, placeholder), oneLine)
    .replace(word, (each) => (isKept(each) ? each : placeholder))
    .replace(/[^\x20-\x7e\p{L}\p{M}…‘’“”]/gu, placeholder)
    .replace(/\+?…(?:[ .,/+-]*…)*/g, placeholder);
}
