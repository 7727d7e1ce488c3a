import type { Renew } from '../signed-url';

export interface PdfViewerProps {
  /** A signed address. A new signature for the same file does not reload it. */
  src: string;
  /** Names the viewer for screen readers. */
  title: string;
  renew?: Renew;
  /** The page to open at, counted from 1; read once. */
  startPage?: number;
  /** Told of the page being read, once scrolling has rested on it. */
  onPage?: (page: number, pages: number) => void;
}
