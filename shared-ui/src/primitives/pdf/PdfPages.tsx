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
import { pageWidth, zoomRange } from './page-width';
import { PdfToolbar } from './PdfToolbar';
import styles from './PdfViewer.module.css';
import type { PdfViewerProps } from './props';
import { usePagesInSight } from './use-pages-in-sight';

export interface PageTurner {
  turnTo: (page: number) => void;
}

interface Props extends Pick<PdfViewerProps, 'startPage' | 'onPage'> {
  ref: Ref<PageTurner>;
  pages: number;
  /** The first page's aspect ratio, used for each other page until that is rendered. */
  ratio: number;
}

const restMs = 500;

/** A placeholder for every page. A page is rendered only while it or a neighbour is visible. */
export function PdfPages({ ref, pages, ratio, startPage = 1, onPage }: Props): ReactNode {
  const start = Math.min(Math.max(Math.floor(startPage), 1), pages);
  const column = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(zoomRange.initial);
  const [room, setRoom] = useState(0);
  const width = pageWidth(zoom, useWideScreen(), room);
  const { first, last, current } = usePagesInSight(column, start);

  const turnTo = useCallback((page: number) => {
    column.current?.children[page - 1]?.scrollIntoView({ block: 'start', behavior: 'instant' });
  }, []);
  useImperativeHandle(ref, () => ({ turnTo }), [turnTo]);

  const measure = useCallback((desk: HTMLDivElement) => {
    setRoom(desk.clientWidth);
    const observer = new ResizeObserver(() => setRoom(desk.clientWidth));
    observer.observe(desk);
    return () => observer.disconnect();
  }, []);

  // A change of width moves every page, so scroll back to the current one.
  const keepPlace = useEffectEvent(() => {
    if (current > 1) turnTo(current);
    const desk = column.current?.parentElement;
    desk?.scrollTo({ left: (desk.scrollWidth - desk.clientWidth) / 2 });
  });
  useLayoutEffect(() => keepPlace(), [width]);

  const report = useEffectEvent(() => onPage?.(current, pages));
  useEffect(() => {
    const timer = setTimeout(() => report(), restMs);
    return () => clearTimeout(timer);
  }, [current]);

  return (
    <>
      <PdfToolbar page={current} pages={pages} zoom={zoom} onTurn={turnTo} onZoom={setZoom} />
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll it sideways */}
      <div ref={measure} className={styles.scroller} role="group" aria-label="Pages" tabIndex={0}>
        <div ref={column} className={styles.column} style={{ width }}>
          {Array.from({ length: pages }, (_, index) => index + 1).map((page) => (
            <Sheet
              key={page}
              page={page}
              ratio={ratio}
              drawnWidth={page >= first - 1 && page <= last + 1 ? width : 0}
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
  drawnWidth: number;
}

const Sheet = memo(function Sheet({ page, ratio, drawnWidth }: SheetProps) {
  const [ownRatio, setOwnRatio] = useState(ratio);
  return (
    <div className={styles.sheet} data-page={page} style={{ aspectRatio: ownRatio }}>
      {drawnWidth > 0 && (
        <Page
          className={styles.drawn}
          pageNumber={page}
          width={drawnWidth}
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
