import { compile } from 'html-to-text';

const superscriptDigits = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Without this, ten to the sixth would read as 106. */
function toSuperscript(power: string): string {
  if (!/^\d+$/.test(power)) return `^${power}`;
  return power.replace(/\d/g, (digit) => superscriptDigits.charAt(Number(digit)));
}

/** By default these would gain capitals, bullets or rules, or run into their neighbours. */
const plainBlocks = 'h1 h2 h3 h4 h5 h6 ul ol li blockquote hr tr th td'.split(' ');

const convert = compile({
  wordwrap: false,
  // Thousands of unclosed tags would overflow the stack.
  limits: { maxDepth: 200 },
  formatters: {
    superscript({ children }, walk, builder) {
      builder.pushWordTransform(toSuperscript);
      walk(children, builder);
      builder.popWordTransform();
    },
  },
  selectors: [
    { selector: 'sup', format: 'superscript' },
    { selector: 'a', format: 'inline' },
    ...plainBlocks.map((selector) => ({ selector, format: 'block' })),
  ],
});

/** Converts Moodle's HTML to one line of text, because the portal shows questions as text only. */
export function htmlToPlainText(html: string): string {
  return convert(html).replace(/\s+/g, ' ');
}
