import { PDFDocument, PDFName, PDFString } from 'pdf-lib';
import { ClusterFonts } from './cluster-fonts';
import { paper, Sheet, type SharedResources } from './sheet';
import { addStream } from './streams';

/** Makes a PDF. Nothing in it is random or taken from the time, so equal input gives equal bytes. */
export async function renderPdf(
  title: string,
  draw: (newSheet: () => Sheet) => void,
): Promise<Buffer> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.setLanguage('en');

  const shared: SharedResources = {
    fonts: new ClusterFonts(pdf),
    backgrounds: new Map(),
    pictures: new Map(),
  };
  const sheets: Sheet[] = [];
  draw(() => {
    const sheet = new Sheet(shared);
    sheets.push(sheet);
    return sheet;
  });

  const { context } = pdf;
  const form = { Subtype: 'Form', BBox: [0, 0, paper.width, paper.height], Resources: {} };
  const backgrounds = [...shared.backgrounds.values()].map(
    ({ name, content }) => [name, addStream(context, content, form)] as const,
  );
  const pictures = [];
  for (const [key, { name, content }] of shared.pictures) {
    // A copy, because pdf-lib reads a JPEG from the start of the underlying buffer.
    const bytes = new Uint8Array(content);
    const { ref } = await (key.endsWith('.png') ? pdf.embedPng(bytes) : pdf.embedJpg(bytes));
    pictures.push([name, ref] as const);
  }
  const resources = context.register(
    context.obj({
      Font: shared.fonts.embed(),
      XObject: Object.fromEntries([...backgrounds, ...pictures]),
    }),
  );
  for (const sheet of sheets) {
    const { node } = pdf.addPage([paper.width, paper.height]);
    const links = sheet.links.map(({ rectangle, url }) =>
      context.register(
        context.obj({
          Type: 'Annot',
          Subtype: 'Link',
          Rect: rectangle,
          Border: [0, 0, 0],
          A: { S: 'URI', URI: PDFString.of(url) },
        }),
      ),
    );
    node.set(PDFName.Resources, resources);
    node.set(PDFName.Contents, addStream(context, sheet.content));
    node.set(PDFName.Annots, context.obj(links));
  }
  return Buffer.from(await pdf.save({ useObjectStreams: false, objectsPerTick: Infinity }));
}
