import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { withoutSignature } from '../signed-url';
import { connectionErrorMessage, PdfError, PdfLoading } from './PdfStates';
import styles from './PdfViewer.module.css';
import type { PdfViewerProps } from './props';

/**
 * A PDF's pages in one column, scrolled by the window or the nearest scroll container. It needs no
 * `lazy`: it imports pdf.js itself when it nears the viewport.
 */
export function PdfViewer(props: PdfViewerProps): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const [documentModule, setDocumentModule] = useState<
    { default: ComponentType<PdfViewerProps> } | 'failed'
  >();

  useEffect(() => {
    if (documentModule || !frame.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        import('./PdfDocument').then(setDocumentModule, () => setDocumentModule('failed'));
      },
      { rootMargin: '100%' },
    );
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [documentModule]);

  return (
    <section ref={frame} className={styles.viewer} aria-label={props.title}>
      {!documentModule && <PdfLoading />}
      {documentModule === 'failed' && (
        <PdfError reason={connectionErrorMessage} onRetry={() => setDocumentModule(undefined)} />
      )}
      {typeof documentModule === 'object' && (
        <documentModule.default key={withoutSignature(props.src)} {...props} />
      )}
    </section>
  );
}
