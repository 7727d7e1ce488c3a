// The files of an .xlsx archive other than its sheets, as ECMA-376 defines them.
import { spreadsheetType } from '@vetportal/contract/spreadsheet';
import { html } from '../html';

const schemas = 'http://schemas.openxmlformats.org';
const relationshipTypes = `${schemas}/officeDocument/2006/relationships`;
const partTypes = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const mainNamespace = `${schemas}/spreadsheetml/2006/main`;
export const xmlDeclaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** Positions in `cellXfs` below. Number format 49 is "@", which means text. */
export const cellStyles = { text: 1, heading: 2 };

const stylesXml = `<styleSheet xmlns="${mainNamespace}">
  <fonts count="2">
    <font><sz val="11"/><name val="Calibri"/></font>
    <font><b/><sz val="11"/><name val="Calibri"/></font>
  </fonts>
  <fills count="2">
    <fill><patternFill patternType="none"/></fill>
    <fill><patternFill patternType="gray125"/></fill>
  </fills>
  <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
  <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
  <cellXfs count="3">
    <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
    <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
    <xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
  </cellXfs>
  <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

export const getSheetPath = (index: number): string => `xl/worksheets/sheet${index + 1}.xml`;

/** Each target's id is `rId` and its position, from 1. */
function toRelationshipsXml(targets: { type: string; path: string }[]): string {
  const entries = targets.map(
    ({ type, path }, index) =>
      `<Relationship Id="rId${index + 1}" Type="${relationshipTypes}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

/** The XML of each file, by its path. */
export function getWorkbookParts(sheetNames: string[]): Record<string, string> {
  const parts = [
    ...sheetNames.map((_, index) => ({ type: 'worksheet', path: getSheetPath(index) })),
    { type: 'styles', path: 'xl/styles.xml' },
  ];
  const contentTypes = parts.map(
    ({ type, path }) => `<Override PartName="/${path}" ContentType="${partTypes}.${type}+xml"/>`,
  );
  const sheets = sheetNames.map(
    (name, index) =>
      `<sheet name="${html`${name}`.text}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${spreadsheetType}.main+xml"/>
      ${contentTypes.join('')}
    </Types>`,
    '_rels/.rels': toRelationshipsXml([{ type: 'officeDocument', path: 'xl/workbook.xml' }]),
    'xl/workbook.xml': `<workbook xmlns="${mainNamespace}" xmlns:r="${relationshipTypes}">
      <bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets>
    </workbook>`,
    'xl/_rels/workbook.xml.rels': toRelationshipsXml(
      parts.map(({ type, path }) => ({ type, path: path.replace('xl/', '') })),
    ),
    'xl/styles.xml': stylesXml,
  };
}
