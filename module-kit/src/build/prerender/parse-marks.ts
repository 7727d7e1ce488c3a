import { marks } from '@vetportal/contract/placeholders';
import type { EachNode, TemplateNode, WhenNode } from '@vetportal/contract/template';

/** A mark's text, as it is or as `encodeURIComponent` leaves it. */
const markPattern = /\uE000(\d+)\uE001|%EE%80%80(\d+)%EE%80%81/;

/** Turns text with marks in it into a template. */
export function parseMarks(text: string): TemplateNode[] {
  const template: TemplateNode[] = [];
  const open: { block?: EachNode | WhenNode; nodes: TemplateNode[] }[] = [{ nodes: template }];
  const parts: (string | undefined)[] = text.split(markPattern);
  for (let at = 0; at < parts.length; at += 3) {
    const [before = '', plainIndex, encodedIndex] = parts.slice(at, at + 3);
    const current = open.at(-1);
    if (!current || /[\uE000\uE001]/.test(before))
      throw new Error('It cuts up a value. Use the value whole, or have the call return the part.');
    if (before) current.nodes.push(before);

    const mark = marks[Number(plainIndex ?? encodedIndex)];
    if (mark === undefined) continue;
    if (mark === 'end') open.pop();
    else if (mark === 'otherwise') current.nodes = (current.block as WhenNode).otherwise;
    else if ('value' in mark) current.nodes.push(encodedIndex ? { ...mark, encoded: true } : mark);
    else {
      const block = 'when' in mark ? { ...mark, body: [], otherwise: [] } : { ...mark, body: [] };
      current.nodes.push(block);
      open.push({ block, nodes: block.body });
    }
  }
  return template;
}
