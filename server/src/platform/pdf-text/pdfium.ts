import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';

/** PDFium's functions. Its objects are addresses in the module's memory. */
export type Pdfium = Omit<WrappedPdfiumModule, 'pdfium'> & {
  pdfium: {
    HEAPU8: Uint8Array;
    wasmExports: { malloc(bytes: number): number; free(address: number): void };
  };
};

/** An instance never gives memory back, so each PDF gets its own, which is freed as a whole. */
export async function startPdfium(): Promise<Pdfium> {
  const pdfium = (await init({})) as unknown as Pdfium;
  pdfium.PDFiumExt_Init();
  return pdfium;
}

/** The document's address, or 0 if it is damaged or locked. */
export function loadDocument(pdfium: Pdfium, content: Buffer): number {
  const address = pdfium.pdfium.wasmExports.malloc(content.length);
  pdfium.pdfium.HEAPU8.set(content, address);
  return pdfium.FPDF_LoadMemDocument(address, content.length, '');
}

const textObjectType = 1;
const formObjectType = 5;

/** A page's runs of glyphs, in the order in which it draws them. */
export function listTextObjects(pdfium: Pdfium, page: number): number[] {
  function expand(object: number): number[] {
    const type = pdfium.FPDFPageObj_GetType(object);
    if (type !== formObjectType) return type === textObjectType ? [object] : [];
    return Array.from({ length: pdfium.FPDFFormObj_CountObjects(object) }, (_, index) =>
      pdfium.FPDFFormObj_GetObject(object, index),
    ).flatMap(expand);
  }
  return Array.from({ length: pdfium.FPDFPage_CountObjects(page) }, (_, index) =>
    pdfium.FPDFPage_GetObject(page, index),
  ).flatMap(expand);
}

interface Box {
  left: number;
  right: number;
  height: number;
}

/** The box around what an object draws. */
export function measureObject(pdfium: Pdfium, object: number): Box {
  const { wasmExports } = pdfium.pdfium;
  const address = wasmExports.malloc(16);
  pdfium.FPDFPageObj_GetBounds(object, address, address + 4, address + 8, address + 12);
  const [left = 0, bottom = 0, right = 0, top = 0] = new Float32Array(
    pdfium.pdfium.HEAPU8.buffer,
    address,
    4,
  );
  wasmExports.free(address);
  return { left, right, height: top - bottom };
}

/** The box around the glyph of a page's character. */
export function measureChar(pdfium: Pdfium, textPage: number, index: number): Box {
  const { wasmExports } = pdfium.pdfium;
  const address = wasmExports.malloc(32);
  pdfium.FPDFText_GetCharBox(textPage, index, address, address + 8, address + 16, address + 24);
  const [left = 0, right = 0, bottom = 0, top = 0] = new Float64Array(
    pdfium.pdfium.HEAPU8.buffer,
    address,
    4,
  );
  wasmExports.free(address);
  return { left, right, height: top - bottom };
}
