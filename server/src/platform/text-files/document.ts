import { createListLabeller, getValue, indexBy } from './list-labels';
import type { OfficePart } from './office-file';
import { toShiftedText } from './shifted-text';
import { fromSymbolFont } from './symbol-font';
import { findAll, findChild, isOn, type XmlElement } from './xml';

/** Stands in the text for a picture, an equation, a footnote or a text box. */
export const lostObject = '\ufffc';

/** A paragraph's text, or a table's rows of cells. Either may contain line breaks. */
export type DocumentBlock = string | string[][];

interface Run {
  text: string;
  /** Such as `superscript`. */
  position?: string;
}

/** Tracked deletions, properties, and the copy of a drawing that is kept for older programs. */
const skipped = ['del', 'moveFrom', 'pPr', 'rPr', 'sdtPr', 'Fallback'];
const objects = ['drawing', 'pict', 'object', 'oMath', 'footnoteReference', 'endnoteReference'];
const characters = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));

/** The body of a Word file as its reader sees it, automatic numbers and letters included. */
export function readDocument(document: OfficePart): DocumentBlock[] {
  const styles = indexBy(document.readRelated('styles')?.xml, 'style', 'styleId');
  const getLabel = createListLabeller(document, styles);

  function readBlocks(parent: XmlElement): DocumentBlock[] {
    return parent.children.flatMap((element): DocumentBlock[] => {
      if (skipped.includes(element.name)) return [];
      if (element.name === 'tbl')
        return [
          findAll(element, 'tr')
            .filter((row) => !findChild(row, 'trPr', 'del'))
            .map(readRow),
        ];
      if (element.name !== 'p') return readBlocks(element);
      const text = joinRuns(readRuns(element));
      if (!text && findChild(element, 'pPr', 'rPr', 'del')) return [];
      const labelled = `${getLabel(element)} ${text}`.trim();
      // A heading stands apart by its style, as it would by a blank line in plain text.
      const isHeading = /^(heading|title|subtitle)/i.test(getValue(element, 'pPr', 'pStyle') ?? '');
      return isHeading ? ['', labelled, ''] : [labelled];
    });
  }

  /** A merged cell is followed by empty ones, so that each cell stays under its heading. */
  function readRow(row: XmlElement): string[] {
    const cells = findAll(row, 'tc').flatMap((cell) => [
      readBlocks(cell).flat(2).join('\n').trim(),
      ...createEmptyCells(Number(getValue(cell, 'tcPr', 'gridSpan')) - 1),
    ]);
    return [...createEmptyCells(Number(getValue(row, 'trPr', 'gridBefore'))), ...cells];
  }

  function readRuns(element: XmlElement): Run[] {
    if (skipped.includes(element.name)) return [];
    if (objects.includes(element.name)) return [{ text: lostObject }];
    if (element.name !== 'r') return element.children.flatMap(readRuns);
    const style = styles.get(getValue(element, 'rPr', 'rStyle'));
    const getProperty = (name: string) =>
      findChild(element, 'rPr', name) ?? findChild(style, 'rPr', name);
    if (['strike', 'dstrike', 'vanish'].map(getProperty).some(isOn)) return [];
    const text = readText(element, getProperty('rFonts')?.attributes.ascii);
    return text ? [{ text, position: getProperty('vertAlign')?.attributes.val }] : [];
  }

  return readBlocks(document.xml);
}

/** Word allows 63 columns. */
const createEmptyCells = (count: number): string[] =>
  Array.from({ length: Math.min(count, 63) }, () => '');

/** Word splits a run wherever it was edited, even inside an exponent. */
function joinRuns(runs: Run[]): string {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last && last.position === run.position) last.text += run.text;
    else joined.push(run);
  }
  return joined.map(({ text, position }) => toShiftedText(text, position)).join('');
}

function readText(element: XmlElement, font?: string): string {
  const { name, attributes, children } = element;
  if (skipped.includes(name)) return '';
  if (objects.includes(name)) return isRule(element) ? '' : lostObject;
  if (name === 't') return font === 'Symbol' ? fromSymbolFont(element.text, font) : element.text;
  if (name === 'sym')
    return fromSymbolFont(
      String.fromCharCode(parseInt(attributes.char ?? '', 16)),
      attributes.font,
    );
  return characters.get(name) ?? children.map((each) => readText(each, font)).join('');
}

const isRule = (picture: XmlElement): boolean => findChild(picture, 'rect')?.attributes.hr === 't';
