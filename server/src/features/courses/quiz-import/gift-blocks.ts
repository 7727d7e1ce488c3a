export interface Block {
  line: number;
  text: string;
}

/** Replaces each backslash escape with two underscores, so that offsets stay the same. */
export const masked = (text: string): string => text.replace(/\\./g, '__');

/**
 * Yields one block per question, without comments and categories. Blocks are parsed separately,
 * because the parser gives no line numbers and one syntax error would fail the whole file.
 */
export function* giftBlocks(text: string): Generator<Block> {
  let block: Block | undefined;
  let answers: 'ahead' | 'open' | 'closed' = 'ahead';
  let afterGap = false;

  for (const [index, raw] of text.split('\n').entries()) {
    const content = raw.trim();
    if (content.startsWith('//')) continue;
    if (!content || content.startsWith('$CATEGORY:')) {
      afterGap = true;
      continue;
    }
    const signs = masked(content);
    // People leave blank lines among the answers, and leave them out between questions.
    const continues: boolean = afterGap
      ? (answers === 'open' ? /^[=~#}]/ : /^\{/).test(signs) && answers !== 'closed'
      : answers !== 'closed' || !/^::|\{/.test(signs);
    if (block && continues) {
      block.text += `\n${content}`;
    } else {
      if (block) yield block;
      block = { line: index + 1, text: content };
      answers = 'ahead';
    }
    const [opening, closing] = [signs.lastIndexOf('{'), signs.lastIndexOf('}')];
    if (opening !== closing) answers = opening > closing ? 'open' : 'closed';
    afterGap = false;
  }
  if (block) yield block;
}
