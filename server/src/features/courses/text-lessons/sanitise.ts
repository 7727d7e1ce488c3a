import { textLessonErrors, textLessonLimits, toLessonLink } from '@vetportal/contract/text-lessons';
import type { Element, ElementContent, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { sanitize, type Schema } from 'hast-util-sanitize';
import { toHtml } from 'hast-util-to-html';
import { toText } from 'hast-util-to-text';
import { ValidationError } from '../../../platform/errors';

export interface SanitisedText {
  html: string;
  /** Without markup, and with the pictures' descriptions. */
  text: string;
  /** The keys of the pictures' files, each once. */
  pictures: string[];
}

/** Tags that the editor does not write, and the ones that it has for them. */
const tagSynonyms = new Map(
  Object.entries({ b: 'strong', i: 'em', del: 's', strike: 's', h4: 'h3', h5: 'h3', h6: 'h3' }),
);

const tableParts = ['thead', 'tbody', 'tfoot', 'tr', 'th', 'td', 'caption'];
const cellSpan = /^[1-9]\d?$/;
const cellAttributes: NonNullable<Schema['attributes']>[string] = [
  ['colSpan', cellSpan],
  ['rowSpan', cellSpan],
];
const pixels = /^[1-9]\d{0,4}$/;

// Nothing here can load anything: there is no `src`, `style` or `class`.
const allowed: Schema = {
  tagNames: [
    ...['p', 'h1', 'h2', 'h3', 'blockquote', 'ul', 'ol', 'li', 'hr', 'br', 'img', 'a'],
    ...['strong', 'em', 'u', 's', 'sub', 'sup', 'table', 'div'],
    ...tableParts,
    ...tagSynonyms.keys(),
  ],
  attributes: {
    a: ['href'],
    img: ['dataPicture', 'alt', ['width', pixels], ['height', pixels]],
    ol: [
      ['start', /^\d{1,4}$/],
      ['type', '1', 'a', 'A', 'i', 'I'],
    ],
    td: cellAttributes,
    th: cellAttributes,
  },
  ancestors: Object.fromEntries(tableParts.map((name) => [name, ['table']])),
  protocols: { href: ['http', 'https', 'mailto'] },
  // Their content is not text to read, so it goes with them.
  strip: 'script style template title noscript iframe noembed noframes svg select'.split(' '),
};

/** Lists in lists in a table reach about 25. Browsers draw each level by a recursive call. */
const maxDepth = 60;

const createTextError = (message: string) => new ValidationError(message, { field: 'data.html' });
const createDepthError = () =>
  createTextError('This text has too many levels, one inside another.');

function parseAllowed(html: string): Root {
  try {
    return sanitize(fromHtml(html, { fragment: true }), allowed) as Root;
  } catch (error) {
    throw error instanceof RangeError ? createDepthError() : error;
  }
}

/**
 * Reduces `html` to text, its structure, links and the lesson's own pictures. `pictureKeys` has the
 * stored file for each name that a `data-picture` may have.
 */
export function sanitiseLessonHtml(
  html: string,
  pictureKeys: Record<string, string>,
): SanitisedText {
  const pictures: { key: string; alt: string }[] = [];

  function resolvePicture(image: Element): Element[] {
    const { dataPicture: name, alt: typedAlt = '' } = image.properties;
    if (typeof name !== 'string') return [];
    const alt = String(typedAlt).trim();
    if (!alt) throw createTextError(textLessonErrors.missingAlt);
    if (alt.length > textLessonLimits.alt) throw createTextError(textLessonErrors.altTooLong);
    const key = Object.hasOwn(pictureKeys, name) ? pictureKeys[name] : undefined;
    if (!key) {
      throw createTextError(`The picture "${alt}" is not stored. Remove it, and add it again.`);
    }
    pictures.push({ key, alt });
    return [{ ...image, properties: { ...image.properties, dataPicture: key, alt } }];
  }

  function tidy(node: ElementContent, depth: number): ElementContent[] {
    if (node.type !== 'element') return [node];
    if (depth > maxDepth) throw createDepthError();
    if (node.tagName === 'img') return resolvePicture(node);
    const children = node.children.flatMap((child) => tidy(child, depth + 1));
    if (node.tagName !== 'a') {
      return [{ ...node, tagName: tagSynonyms.get(node.tagName) ?? node.tagName, children }];
    }
    const href = toLessonLink(String(node.properties.href));
    return href ? [{ ...node, properties: { href }, children }] : children;
  }

  const nodes = parseAllowed(html).children as ElementContent[];
  const tree: Root = { type: 'root', children: nodes.flatMap((node) => tidy(node, 1)) };
  const text = [toText(tree), ...pictures.map(({ alt }) => alt)].join('\n').trim();
  const sanitised = toHtml(tree, { characterReferences: { useNamedReferences: true } });
  if (!text) throw createTextError(textLessonErrors.empty);
  if (pictures.length > textLessonLimits.pictures) {
    throw createTextError(textLessonErrors.tooManyPictures);
  }
  // Escaping makes it longer, and what is stored must be short enough to be saved again.
  if (sanitised.length > textLessonLimits.html) throw createTextError(textLessonErrors.tooLong);
  return { html: sanitised, text, pictures: [...new Set(pictures.map(({ key }) => key))] };
}
