import type { RenewUrl } from '../signed-url';

export interface PdfViewerProps {
  /** A signed URL. A new signature for the same file does not reload it. */
  src: string;
  /** Names the viewer for screen readers. */
  title: string;
  renew?: RenewUrl;
  /** The page to open at, counted from 1; read once. */
  startPage?: number;
  /** Called with the current page, once scrolling has stopped. */
  onPage?: (page: number, pages: number) => void;
}
