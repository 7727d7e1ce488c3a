import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Document, pdfjs } from 'react-pdf';
import 'react-pdf/dist/Page/AnnotationLayer.css';
import 'react-pdf/dist/Page/TextLayer.css';
import { useRenewal } from '../signed-url';
import { byteSource } from './byte-source';
import { PdfPages, type PageTurner } from './PdfPages';
import { checkConnection, NotOpened, Opening } from './PdfStates';
import type { PdfViewerProps } from './props';
import { chunkBytes, openRanges } from './ranges';

const worker = new URL('pdfjs-dist/legacy/build/pdf.worker.min.mjs', import.meta.url);
pdfjs.GlobalWorkerOptions.workerSrc = worker.href;

const assets = (folder: string) => new URL(`pdfjs-${pdfjs.version}/${folder}/`, worker).href;

const options = {
  cMapUrl: assets('cmaps'),
  standardFontDataUrl: assets('standard_fonts'),
  wasmUrl: assets('wasm'),
  iccUrl: assets('iccs'),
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
  if (failure) return <NotOpened reason={failure} onRetry={() => setFailure(undefined)} />;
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
  const renewed = useRenewal(props.src, renew);
  const [file, setFile] = useState<{ range: pdfjs.PDFDataRangeTransport }>();
  const [shape, setShape] = useState<{ pages: number; ratio: number }>();
  const turner = useRef<PageTurner>(null);

  useEffect(() => {
    const closing = new AbortController();
    const read = byteSource(src, renewed, closing.signal);
    const fail = () => {
      if (!closing.signal.aborted) onFailure(checkConnection);
    };
    openRanges(read, fail).then((range) => setFile({ range }), fail);
    return () => closing.abort();
  }, [src, renewed, onFailure]);

  const unreadable = () => onFailure('The file is damaged, or is not a PDF.');
  if (!file) return <Opening />;
  return (
    <Document
      file={file}
      options={options}
      loading={<Opening />}
      externalLinkTarget="_blank"
      onItemClick={({ pageNumber }) => turner.current?.turnTo(pageNumber)}
      onPassword={() => onFailure('The file is protected by a password.')}
      onLoadError={unreadable}
      onLoadSuccess={(pdf) => {
        pdf.getPage(1).then((first) => {
          const { width, height } = first.getViewport({ scale: 1 });
          setShape({ pages: pdf.numPages, ratio: width / height });
        }, unreadable);
      }}
    >
      {shape ? (
        <PdfPages ref={turner} {...shape} startPage={startPage} onPage={onPage} />
      ) : (
        <Opening />
      )}
    </Document>
  );
}
