import { expect, test } from '@jest/globals';
import { textLessonErrors } from '@vetportal/contract/text-lessons';
import fc from 'fast-check';
import type { Element, Nodes } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { estimateReadingSeconds } from './reading-time';
import { sanitiseLessonHtml } from './sanitise';

const keys = { udder: 'key.png' };
const clean = (html: string) => sanitiseLessonHtml(html, keys).html;

const words = (list: string) => fc.constantFrom(...list.split(' '));
const tag = words(
  `p a a a img img td table ol div script style svg math mtext mglyph iframe object
  embed form input button link meta base video source textarea noscript template xmp select title
  plaintext image SCRIPT`.replace(/\s+/g, ' '),
);
const value = fc.constantFrom(
  ...['javascript:run()', ' JaVa\tScript:run()', '&#106;avascript:run()', 'data:text/html,x'],
  ...['//other.example/a', '/\\other.example', 'https://other.example/a.png', 'blob:a', '2'],
  ...['background:url(https://other.example)', '"><script>run()</script>', '</title><img src=x>'],
);
const attribute = fc
  .tuple(
    words('href href src srcset style onerror onclick background action xlink:href id class ping'),
    value,
    fc.constantFrom('"', "'", ''),
  )
  .map(([name, text, quote]) => `${name}=${quote}${text}${quote}`);
const piece = fc.oneof(
  fc
    .tuple(tag, fc.array(attribute, { maxLength: 3 }))
    .map(([name, attributes]) => `<${name} ${attributes.join(' ')}>`),
  attribute.map((extra) => `<img data-picture="udder" alt="<b>" ${extra}>`),
  tag.map((name) => `</${name}>`),
  words('<!-- --> <![CDATA[ ]]> < > " & text'),
);
const markup = fc.array(piece, { maxLength: 12 }).map((pieces) => `<p>Text</p>${pieces.join('')}`);

function listElements(node: Nodes): Element[] {
  const inner = 'children' in node ? node.children.flatMap(listElements) : [];
  return node.type === 'element' ? [node, ...inner] : inner;
}

test('a browser finds nothing in the result that runs, or that loads from anywhere', () => {
  fc.assert(
    fc.property(markup, (html) => {
      for (const { tagName, properties } of listElements(
        fromHtml(clean(html), { fragment: true }),
      )) {
        expect(tagName).toMatch(/^(p|a|img|div|ol|table|tbody|tr|td)$/);
        if (tagName === 'a') expect(properties).toEqual({ href: expect.stringMatching(/^https:/) });
        else if (tagName === 'img')
          expect(properties).toEqual({ dataPicture: 'key.png', alt: '<b>' });
        else expect(properties).toEqual({});
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('text stays text, whatever its characters', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z<>&"'=/;#µ°ह]+$/), (text) => {
      const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const saved = sanitiseLessonHtml(`<p>${escaped}</p>`, {});
      expect(saved.text).toBe(text);
      expect(sanitiseLessonHtml(saved.html, {})).toEqual(saved);
    }),
    { seed: 1 },
  );
});

test('what the editor writes is kept as it is', () => {
  const html =
    '<h1>Dose</h1><ol start="3" type="a"><li><p>10<sup>6</sup> <strong>cells</strong></p></li></ol>' +
    '<table><tbody><tr><th colspan="2"><p>Drug</p></th></tr></tbody></table>' +
    '<p><a href="https://example.org/a?b=1&amp;c=2">More</a> <a href="mailto:a@example.org">Ask</a></p>' +
    '<img data-picture="key.png" alt="An udder" width="640" height="480">';
  expect(sanitiseLessonHtml(html, { 'key.png': 'key.png' }).html).toBe(html);
});

test('the plain text keeps cells apart, and has the descriptions of pictures', () => {
  const html = '<table><tr><td>1<td>5</table><img data-picture="udder" alt="An udder">';
  expect(sanitiseLessonHtml(html, keys).text.split(/\s+/)).toEqual(['1', '5', 'An', 'udder']);
});

test.each([
  ['<p> </p><script>run()</script>', textLessonErrors.empty],
  ['<img data-picture="udder" alt=" ">', textLessonErrors.missingAlt],
  [`<img data-picture="udder" alt="${'a'.repeat(301)}">`, textLessonErrors.altTooLong],
  ['<img data-picture="constructor" alt="A cow">', 'The picture "A cow" is not stored'],
  ['<img data-picture="udder" alt="A">'.repeat(31), textLessonErrors.tooManyPictures],
  ['&'.repeat(40_001), textLessonErrors.tooLong],
  [`${'<b>'.repeat(61)}Deep`, 'too many levels'],
  [`${'<span>'.repeat(20_000)}Deep`, 'too many levels'],
])('a text that cannot be kept is rejected with the reason (%#)', (html, reason) => {
  expect(() => clean(html)).toThrow(reason);
});

test.each([
  [1, 0, 60],
  [200, 0, 60],
  [201, 0, 120],
  [400, 5, 180],
])('%i words and %i pictures take %i seconds to read', (wordCount, pictures, seconds) => {
  expect(estimateReadingSeconds('गाय '.repeat(wordCount), pictures)).toBe(seconds);
});
