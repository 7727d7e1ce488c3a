import { ZoomIn } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { zoomRange } from './page-width';
import styles from './PdfViewer.module.css';

interface Props {
  page: number;
  pages: number;
  zoom: number;
  onPageChange: (page: number) => void;
  onZoom: (zoom: number) => void;
}

export function PdfToolbar({ page, pages, zoom, onPageChange, onZoom }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  function submitPage(): void {
    if (typed) onPageChange(Math.min(Math.max(Number(typed), 1), pages));
    setTyped(null);
  }

  return (
    <div className={styles.toolbar}>
      <label>
        Page
        <input
          className={styles.number}
          inputMode="numeric"
          enterKeyHint="go"
          value={typed ?? page}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value.replace(/\D/g, ''))}
          onBlur={submitPage}
          onKeyDown={({ key }) => key === 'Enter' && submitPage()}
        />
        of {pages}
      </label>
      <label>
        <ZoomIn size={18} />
        <input
          type="range"
          aria-label="Zoom"
          min={zoomRange.min}
          max={zoomRange.max}
          value={zoom}
          onChange={({ target }) => onZoom(target.valueAsNumber)}
        />
      </label>
    </div>
  );
}
