import { escapeHtml } from '@vetportal/contract/escape';

/** Markup made by the `html` tag, which is therefore safe to put inside more of it. */
export class Markup {
  constructor(readonly text: string) {}
}

type HtmlValue = Markup | string | number | false | null | undefined | HtmlValue[];

/** A template tag that HTML-escapes every value except `Markup`. */
export function html(strings: TemplateStringsArray, ...values: HtmlValue[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...values.map(render)));
}

function render(value: HtmlValue): string {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(render).join('');
  if (value === false || value === null || value === undefined) return '';
  return escapeHtml(String(value));
}
