import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { withoutSignature } from '../signed-url';
import { checkConnection, NotOpened, Opening } from './PdfStates';
import styles from './PdfViewer.module.css';
import type { PdfViewerProps } from './props';

/**
 * A PDF's pages in one column, scrolled by the window or the nearest scroll container. It needs no
 * `lazy`: it imports pdf.js itself when it nears the viewport.
 */
export function PdfViewer(props: PdfViewerProps): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const [code, setCode] = useState<{ default: ComponentType<PdfViewerProps> } | 'failed'>();

  useEffect(() => {
    if (code || !frame.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        import('./PdfDocument').then(setCode, () => setCode('failed'));
      },
      { rootMargin: '100%' },
    );
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [code]);

  return (
    <section ref={frame} className={styles.viewer} aria-label={props.title}>
      {!code && <Opening />}
      {code === 'failed' && (
        <NotOpened reason={checkConnection} onRetry={() => setCode(undefined)} />
      )}
      {typeof code === 'object' && <code.default key={withoutSignature(props.src)} {...props} />}
    </section>
  );
}
