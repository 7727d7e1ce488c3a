// The server fills a visitor's page with this, and the shell's early script a vet's.
import { formatLength } from '../http/durations';
import { formatCredit, formatRating } from '../http/numbers';
import { pluralize } from '../http/pluralize';
import type { DateFormat, TemplateFormat, TemplateNode, ValueNode } from './template';

export interface TemplateData {
  portalName: string;
  params?: Record<string, string | undefined>;
  query?: Record<string, string | undefined>;
  reads: unknown[];
}

type Format = (value: string, formatArguments: string[]) => string;

interface FillOptions {
  /** Applied to every value. */
  escape?: (text: string) => string;
  /** Left to the caller, so that the early script needs no date library. */
  dateFormats?: Record<DateFormat, Format>;
}

const numberFormats: Record<Exclude<TemplateFormat, DateFormat>, Format> = {
  length: (seconds) => formatLength(Number(seconds)),
  credit: (amount) => formatCredit(Number(amount)),
  rating: (average) => formatRating(Number(average)),
  count: (count, [singular = '', plural]) => pluralize(Number(count), singular, plural),
};

// A template comes from a module's team, and lists within lists multiply. A real page needs a
// small part of either limit.
const maxSteps = 100_000;
const maxLength = 2_000_000;

/** Fills a template in. Throws if it is too large or malformed. */
export function fillTemplate(
  template: TemplateNode[],
  data: TemplateData,
  { escape = String, dateFormats }: FillOptions = {},
): string {
  const formats = new Map(Object.entries<Format>({ ...numberFormats, ...dateFormats }));
  /** The current index in each list that is being repeated, by the list's path. */
  const indexes = new Map<string, number>();
  let output = '';
  let steps = 0;

  function countStep(): void {
    if (++steps > maxSteps || output.length > maxLength) throw new Error('The page is too large.');
  }

  function lookUp(path: string): unknown {
    let [value, walked]: [unknown, string] = [data, ''];
    for (const part of path.split('.', 50)) {
      const key = part === '*' ? (indexes.get(walked) ?? 0) : part;
      if (typeof value !== 'object' || !value || !Object.hasOwn(value, key)) return undefined;
      value = (value as Record<string, unknown>)[key];
      walked += walked ? `.${part}` : part;
    }
    return value;
  }

  function toText({ value: path, format, formatArguments = [], encoded }: ValueNode): string {
    const value = lookUp(path);
    if (typeof value !== 'string' && typeof value !== 'number') return '';
    const text = formats.get(format ?? '')?.(String(value), formatArguments) ?? value;
    return escape(encoded ? encodeURIComponent(text) : String(text));
  }

  function write(nodes: TemplateNode[]): void {
    countStep();
    for (const node of nodes) {
      countStep();
      if (typeof node === 'string') output += node;
      else if ('value' in node) output += toText(node);
      else if ('when' in node) {
        const value = lookUp(node.when);
        const isPresent = Array.isArray(value) ? value.length > 0 : Boolean(value);
        const isTrue = node.equals === undefined ? isPresent : value === node.equals;
        write(isTrue ? node.body : node.otherwise);
      } else {
        const list = lookUp(node.each);
        const count = Array.isArray(list) ? Math.min(list.length, node.limit ?? Infinity) : 0;
        for (let index = 0; index < count; index++) {
          if (index > 0) output += escape(node.separator ?? '');
          indexes.set(node.each, index);
          write(node.body);
        }
        indexes.delete(node.each);
      }
    }
  }

  write(template);
  return output;
}
