import {
  useCallback,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import type { pdfjs } from 'react-pdf';
import type { PageShape } from './margins';
import { getPageWidth } from './page-width';
import { PdfToolbar } from './PdfToolbar';
import styles from './PdfViewer.module.css';
import type { PdfViewerProps } from './props';
import { Sheet } from './Sheet';
import { useVisiblePages } from './use-visible-pages';
import { useZoom } from './use-zoom';

export interface PdfPagesHandle {
  goToPage: (page: number) => void;
}

interface Props extends Pick<PdfViewerProps, 'startPage' | 'onPage'> {
  ref: Ref<PdfPagesHandle>;
  pdf: pdfjs.PDFDocumentProxy;
  usualShape: PageShape;
}

const reportDelayMs = 500;

/** A placeholder for every page. A page is rendered only while it or a neighbour is visible. */
export function PdfPages({ ref, pdf, usualShape, startPage = 1, onPage }: Props): ReactNode {
  const pages = pdf.numPages;
  const start = Math.min(Math.max(Math.floor(startPage), 1), pages);
  const column = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useZoom(column);
  const [availableWidth, setAvailableWidth] = useState(0);
  const width = getPageWidth(zoom, availableWidth);
  const { first, last, current } = useVisiblePages(column, start);

  const goToPage = useCallback((page: number) => {
    column.current?.children[page - 1]?.scrollIntoView({ block: 'start', behavior: 'instant' });
  }, []);
  useImperativeHandle(ref, () => ({ goToPage }), [goToPage]);

  const measure = useCallback((scroller: HTMLDivElement) => {
    setAvailableWidth(scroller.clientWidth);
    const observer = new ResizeObserver(() => setAvailableWidth(scroller.clientWidth));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, []);

  // Turning the phone moves every page, so scroll back to the current one.
  const restoreScroll = useEffectEvent(() => {
    if (current > 1) goToPage(current);
  });
  useLayoutEffect(() => restoreScroll(), [availableWidth]);

  const report = useEffectEvent(() => onPage?.(current, pages));
  useEffect(() => {
    const timer = setTimeout(() => report(), reportDelayMs);
    return () => clearTimeout(timer);
  }, [current]);

  return (
    <>
      <PdfToolbar
        page={current}
        pages={pages}
        zoom={zoom}
        onPageChange={goToPage}
        onZoom={setZoom}
      />
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll it sideways */}
      <div ref={measure} className={styles.scroller} role="group" aria-label="Pages" tabIndex={0}>
        <div ref={column} className={styles.column} style={{ width }}>
          {Array.from({ length: pages }, (_, index) => index + 1).map((page) => (
            <Sheet
              key={page}
              page={page}
              pdf={pdf}
              usualShape={usualShape}
              renderWidth={page >= first - 1 && page <= last + 1 ? width : 0}
            />
          ))}
        </div>
      </div>
    </>
  );
}
