import { Parser } from 'htmlparser2';
import { ValidationError } from '../errors';

/** Names have no namespace prefix, because each program that writes Office files picks its own. */
export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  /** Only the element's own text, not its children's. */
  text: string;
}

/** Far deeper than Office nests, and shallow enough to walk by recursion. */
const maxDepth = 200;

const dropPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Gets each element of one name once it is whole. The tree does not keep them, to save memory. */
export interface ElementReader {
  name: string;
  read: (element: XmlElement) => void;
}

/** Returns a nameless element that contains the root. Entities from a DTD are never expanded. */
export function parseXml(xml: string, reader?: ElementReader): XmlElement {
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const parents: XmlElement[] = [];
  let current = top;
  new Parser(
    {
      onopentagname(name) {
        if (parents.push(current) > maxDepth)
          throw new ValidationError('This file is nested too deeply to read.');
        const child: XmlElement = {
          name: dropPrefix(name),
          attributes: {},
          children: [],
          text: '',
        };
        current.children.push(child);
        current = child;
      },
      onattribute(name, value) {
        current.attributes[dropPrefix(name)] = value;
      },
      ontext(text) {
        current.text += text;
      },
      onclosetag() {
        const closed = current;
        current = parents.pop() ?? top;
        if (closed.name !== reader?.name) return;
        current.children.pop();
        reader.read(closed);
      },
    },
    { xmlMode: true },
  ).end(xml);
  return top;
}

/** Follows the first child of each name in turn. */
export function findChild(
  parent: XmlElement | undefined,
  ...path: string[]
): XmlElement | undefined {
  return path.reduce(
    (element, name) => element?.children.find((each) => each.name === name),
    parent,
  );
}

/** Whether a property such as `<strike/>` is there, and not switched off. */
export const isOn = (property: XmlElement | undefined): boolean =>
  property !== undefined && !['0', 'false', 'off'].includes(property.attributes.val ?? '');

/** The outermost descendants of that name, in document order. */
export function findAll(parent: XmlElement | undefined, name: string): XmlElement[] {
  const found: XmlElement[] = [];
  const pending = parent?.children.toReversed() ?? [];
  for (let element = pending.pop(); element; element = pending.pop()) {
    if (element.name === name) found.push(element);
    else for (const child of element.children.toReversed()) pending.push(child);
  }
  return found;
}
