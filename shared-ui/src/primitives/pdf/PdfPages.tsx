import {
  memo,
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
import { Page } from 'react-pdf';
import { useWideScreen } from '../page';
import { getPageWidth, zoomRange } from './page-width';
import { PdfToolbar } from './PdfToolbar';
import styles from './PdfViewer.module.css';
import type { PdfViewerProps } from './props';
import { useVisiblePages } from './use-visible-pages';

export interface PdfPagesHandle {
  goToPage: (page: number) => void;
}

interface Props extends Pick<PdfViewerProps, 'startPage' | 'onPage'> {
  ref: Ref<PdfPagesHandle>;
  pages: number;
  /** The first page's aspect ratio, used for each other page until that is rendered. */
  ratio: number;
}

const reportDelayMs = 500;

/** A placeholder for every page. A page is rendered only while it or a neighbour is visible. */
export function PdfPages({ ref, pages, ratio, startPage = 1, onPage }: Props): ReactNode {
  const start = Math.min(Math.max(Math.floor(startPage), 1), pages);
  const column = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(zoomRange.initial);
  const [availableWidth, setAvailableWidth] = useState(0);
  const width = getPageWidth(zoom, useWideScreen(), availableWidth);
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

  // A change of width moves every page, so scroll back to the current one.
  const restoreScroll = useEffectEvent(() => {
    if (current > 1) goToPage(current);
    const scroller = column.current?.parentElement;
    scroller?.scrollTo({ left: (scroller.scrollWidth - scroller.clientWidth) / 2 });
  });
  useLayoutEffect(() => restoreScroll(), [width]);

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
              ratio={ratio}
              renderWidth={page >= first - 1 && page <= last + 1 ? width : 0}
            />
          ))}
        </div>
      </div>
    </>
  );
}

interface SheetProps {
  page: number;
  ratio: number;
  /** Zero leaves the placeholder blank. */
  renderWidth: number;
}

const Sheet = memo(function Sheet({ page, ratio, renderWidth }: SheetProps) {
  const [ownRatio, setOwnRatio] = useState(ratio);
  return (
    <div className={styles.sheet} data-page={page} style={{ aspectRatio: ownRatio }}>
      {renderWidth > 0 && (
        <Page
          className={styles.drawn}
          pageNumber={page}
          width={renderWidth}
          // Beyond 2 a canvas costs a phone much memory and looks no sharper.
          devicePixelRatio={Math.min(devicePixelRatio, 2)}
          loading={null}
          error="This page could not be shown."
          onLoadSuccess={(loaded) => {
            const { width, height } = loaded.getViewport({ scale: 1 });
            setOwnRatio(width / height);
          }}
        />
      )}
    </div>
  );
});
