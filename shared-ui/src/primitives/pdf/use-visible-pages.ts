import { useEffect, useState, type RefObject } from 'react';

interface VisiblePages {
  first: number;
  last: number;
  /** The page that fills most of the view, or the last page once all of it has been scrolled to. */
  current: number;
}

const threshold = Array.from({ length: 11 }, (_, step) => step / 10);

/** Watches the children of `column`, each of which has a `data-page`. */
export function useVisiblePages(
  column: RefObject<HTMLElement | null>,
  start: number,
): VisiblePages {
  const [visible, setVisible] = useState({ first: start, last: start, current: start });

  useEffect(() => {
    const heights = new Map<number, number>();
    const wholePages = new Set<number>();
    const pageCount = column.current?.children.length ?? 0;
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting, intersectionRect, boundingClientRect } of entries) {
          const page = Number((target as HTMLElement).dataset.page);
          if (isIntersecting) heights.set(page, Math.round(intersectionRect.height));
          else heights.delete(page);
          if (intersectionRect.height >= boundingClientRect.height * 0.89) wholePages.add(page);
          else wholePages.delete(page);
        }
        const byHeight = [...heights].sort(
          ([a, heightA], [b, heightB]) => heightB - heightA || a - b,
        );
        const pages = byHeight.map(([page]) => page);
        // Several slides fit the screen, so the last could never be the first of them.
        const current = wholePages.has(pageCount) && !wholePages.has(1) ? pageCount : pages[0];
        if (current) setVisible({ first: Math.min(...pages), last: Math.max(...pages), current });
      },
      { threshold },
    );
    for (const sheet of column.current?.children ?? []) observer.observe(sheet);
    return () => observer.disconnect();
  }, [column]);

  return visible;
}
