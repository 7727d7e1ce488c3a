import { useEffect, useState, type RefObject } from 'react';

interface VisiblePages {
  first: number;
  last: number;
  /** The page that fills most of the view. */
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
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting, intersectionRect } of entries) {
          const page = Number((target as HTMLElement).dataset.page);
          if (isIntersecting) heights.set(page, Math.round(intersectionRect.height));
          else heights.delete(page);
        }
        const byHeight = [...heights].sort(
          ([a, heightA], [b, heightB]) => heightB - heightA || a - b,
        );
        const pages = byHeight.map(([page]) => page);
        const [current] = pages;
        if (current) setVisible({ first: Math.min(...pages), last: Math.max(...pages), current });
      },
      { threshold },
    );
    for (const sheet of column.current?.children ?? []) observer.observe(sheet);
    return () => observer.disconnect();
  }, [column]);

  return visible;
}
