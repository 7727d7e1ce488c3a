/** Markup made by the `html` tag, which is therefore safe to put inside more of it. */
export class Markup {
  constructor(readonly text: string) {}
}

type Piece = Markup | string | number | false | null | undefined | Piece[];

/** A template tag that HTML-escapes every value except `Markup`. */
export function html(strings: TemplateStringsArray, ...values: Piece[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...values.map(render)));
}

function render(piece: Piece): string {
  if (piece instanceof Markup) return piece.text;
  if (Array.isArray(piece)) return piece.map(render).join('');
  if (piece === false || piece === null || piece === undefined) return '';
  return String(piece).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
