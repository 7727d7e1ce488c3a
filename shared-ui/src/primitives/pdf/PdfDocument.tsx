import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Document, pdfjs } from 'react-pdf';
import 'react-pdf/dist/Page/AnnotationLayer.css';
import 'react-pdf/dist/Page/TextLayer.css';
import { useUrlRenewal } from '../signed-url';
import { measurePage, type PageShape } from './margins';
import { createRangeReader } from './range-reader';
import { PdfPages, type PdfPagesHandle } from './PdfPages';
import { connectionErrorMessage, PdfError, PdfLoading } from './PdfStates';
import type { PdfViewerProps } from './props';
import { chunkBytes, createRangeTransport } from './range-transport';

const worker = new URL('pdfjs-dist/legacy/build/pdf.worker.min.mjs', import.meta.url);
pdfjs.GlobalWorkerOptions.workerSrc = worker.href;

const getAssetsUrl = (folder: string) => new URL(`pdfjs-${pdfjs.version}/${folder}/`, worker).href;

const options = {
  cMapUrl: getAssetsUrl('cmaps'),
  standardFontDataUrl: getAssetsUrl('standard_fonts'),
  wasmUrl: getAssetsUrl('wasm'),
  iccUrl: getAssetsUrl('iccs'),
  isEvalSupported: false,
  // Fetch only the bytes of the visible pages.
  disableAutoFetch: true,
  disableStream: true,
  rangeChunkSize: chunkBytes,
};

/** On Retry after a failure, reopens the document at the page that was being read. */
export default function PdfDocument(props: PdfViewerProps): ReactNode {
  const [failure, setFailure] = useState<string>();
  const [page, setPage] = useState(props.startPage);
  if (failure) return <PdfError reason={failure} onRetry={() => setFailure(undefined)} />;
  return (
    <OpenDocument
      {...props}
      startPage={page}
      onPage={(reached, pages) => {
        setPage(reached);
        props.onPage?.(reached, pages);
      }}
      onFailure={setFailure}
    />
  );
}

function OpenDocument(props: PdfViewerProps & { onFailure: (reason: string) => void }): ReactNode {
  const { renew, startPage, onPage, onFailure } = props;
  const [src] = useState(props.src);
  const renewUrl = useUrlRenewal(props.src, renew);
  const [file, setFile] = useState<{ range: pdfjs.PDFDataRangeTransport }>();
  const [layout, setLayout] = useState<{ pdf: pdfjs.PDFDocumentProxy; usualShape: PageShape }>();
  const pagesRef = useRef<PdfPagesHandle>(null);

  useEffect(() => {
    const controller = new AbortController();
    const read = createRangeReader(src, renewUrl, controller.signal);
    const fail = () => {
      if (!controller.signal.aborted) onFailure(connectionErrorMessage);
    };
    createRangeTransport(read, fail).then((range) => setFile({ range }), fail);
    return () => controller.abort();
  }, [src, renewUrl, onFailure]);

  const reportUnreadable = () => onFailure('The file is damaged, or is not a PDF.');
  if (!file) return <PdfLoading />;
  return (
    <Document
      file={file}
      options={options}
      loading={<PdfLoading />}
      externalLinkTarget="_blank"
      onItemClick={({ pageNumber }) => pagesRef.current?.goToPage(pageNumber)}
      onPassword={() => onFailure('The file is protected by a password.')}
      onLoadError={reportUnreadable}
      onLoadSuccess={(pdf) => {
        measurePage(pdf, 1).then((usualShape) => setLayout({ pdf, usualShape }), reportUnreadable);
      }}
    >
      {layout ? (
        <PdfPages ref={pagesRef} {...layout} startPage={startPage} onPage={onPage} />
      ) : (
        <PdfLoading />
      )}
    </Document>
  );
}
