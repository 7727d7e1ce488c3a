const letters = String.raw`[\p{L}\p{M}]`;
const wordPart = String.raw`(?<!${letters})(${letters}+)`;
const hyphenatedPair = new RegExp(String.raw`${wordPart}[-\u2010\u2011](?=(${letters}+))`, 'gu');
const splitWord = new RegExp(String.raw`${wordPart}([-\u00ad\u2010]) ?([\n\f])(${letters}+)`, 'gu');

/** Each page as one line of whole words, without characters that cannot be typed or stored. */
export function toSearchablePages(pages: string[]): string[] {
  if (pages.length === 0) return [];
  const text = pages
    .map((page) => page.replaceAll('\f', '\n').trim())
    .join('\f')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'));
  return joinSplitWords(text)
    .split('\f')
    .map((page) =>
      page
        .replace(/[\u00ad\ufffe\uffff]/g, '')
        .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
        .normalize('NFC')
        .trim(),
    );
}

/**
 * Rejoins the words that a line's or a page's end has split. The hyphen stays where it is the
 * word's own: before a capital, after one letter, or if the text has the same pair elsewhere.
 * A wrong guess only shows in a passage, since searches ignore hyphens.
 */
function joinSplitWords(text: string): string {
  const toKey = (head = '', tail = '') => `${head}-${tail}`.toLowerCase();
  const pairs = new Set(
    Array.from(text.matchAll(hyphenatedPair), ([, head, tail]) => toKey(head, tail)),
  );
  return text
    .replace(splitWord, (_, head: string, hyphen: string, lineEnd: string, tail: string) => {
      const startsName = /\p{Ll}$/u.test(head) && /^\p{Lu}/u.test(tail);
      const isOwn = startsName || head.length === 1 || pairs.has(toKey(head, tail));
      const keepsHyphen = hyphen !== '\u00ad' && isOwn;
      return head + (keepsHyphen ? '-' : '') + tail + (lineEnd === '\f' ? '\f' : '');
    })
    .replace(/(?<=[\p{L}\p{N}]-)\n(?=[\p{L}\p{N}])/gu, '');
}
