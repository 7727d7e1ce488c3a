import { memo, useEffect, useState } from 'react';
import { Page, type pdfjs } from 'react-pdf';
import { measurePage, narrowestMargins, type PageShape } from './margins';
import styles from './PdfViewer.module.css';

interface Props {
  pdf: pdfjs.PDFDocumentProxy;
  page: number;
  /** The first page's shape. No page is cropped more, so type stays one size. */
  usualShape: PageShape;
  /** Zero leaves the placeholder blank. */
  renderWidth: number;
}

const noMargins = { left: 0, right: 0, top: 0, bottom: 0 };

/** One page, without its empty margins. */
export const Sheet = memo(function Sheet({ pdf, page, usualShape, renderWidth }: Props) {
  const [shape, setShape] = useState<PageShape>();
  const needsMeasuring = renderWidth > 0 && !shape;
  useEffect(() => {
    if (!needsMeasuring) return;
    measurePage(pdf, page).then(setShape, () => setShape({ ...usualShape, margins: noMargins }));
  }, [needsMeasuring, pdf, page, usualShape]);

  const { ratio, margins } = shape ?? usualShape;
  const { left, right, top, bottom } = narrowestMargins(margins, usualShape.margins);
  const [shownWidth, shownHeight] = [1 - left - right, 1 - top - bottom];
  return (
    <div
      className={styles.sheet}
      data-page={page}
      style={{ aspectRatio: (ratio * shownWidth) / shownHeight }}
    >
      {renderWidth > 0 && shape && (
        <div
          className={styles.drawn}
          style={{ left: `${(-100 * left) / shownWidth}%`, top: `${(-100 * top) / shownHeight}%` }}
        >
          <Page
            pageNumber={page}
            width={Math.round(renderWidth / shownWidth)}
            // Beyond 2 a canvas costs a phone much memory and looks no sharper.
            devicePixelRatio={Math.min(devicePixelRatio, 2)}
            loading={null}
            error="This page could not be shown."
          />
        </div>
      )}
    </div>
  );
});
