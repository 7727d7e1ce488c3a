// While a build turns a page into a template, the page's data is made of placeholders: short texts
// that stand for its values. In a browser there are none, so the functions here change nothing.
import type { EachNode, TemplateFormat, ValueNode, WhenNode } from './template';

/** A value, the start of a block, a `when` block's other branch, or a block's end. */
export type Mark =
  | ValueNode
  | Omit<EachNode, 'body'>
  | Omit<WhenNode, 'body' | 'otherwise'>
  | 'otherwise'
  | 'end';

/** Every mark so far. Its text contains its index, between two private-use characters. */
export const marks: Mark[] = [];

/** The path of each text, list and object that is a placeholder. */
export const placeholderPaths = new Map<unknown, string>();

export const toMarkText = (mark: Mark): string => `\uE000${marks.push(mark) - 1}\uE001`;

/** For a function that words a value: if that is a placeholder, one for the worded value. */
export function deferFormat(
  value: unknown,
  format: TemplateFormat,
  ...formatArguments: string[]
): string | undefined {
  const path = placeholderPaths.get(value);
  return path && toMarkText({ value: path, format, formatArguments });
}

/** `list.map(toText).join(separator)`, for a list that may be a placeholder. */
export function joinList<Item>(
  list: readonly Item[],
  toText: (item: Item) => string,
  separator: string,
): string {
  const path = placeholderPaths.get(list);
  const text = list.map(toText).join(separator);
  return path ? toMarkText({ each: path, separator }) + text + toMarkText('end') : text;
}
