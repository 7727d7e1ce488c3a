import { useIsHydrated } from '@vetportal/module-kit/prerender';
import { useEffect, useState } from 'react';

const intervalMs = 4000;

interface SlideShow {
  current: number;
  playing: boolean;
  /** Takes any integer, and wraps around at either end. */
  goTo: (index: number) => void;
  setPlaying: (playing: boolean) => void;
  /** Stops advancing while the slide is hovered or focused, without changing `playing`. */
  setSuspended: (suspended: boolean) => void;
}

/** Cycles through `count` slides. It starts paused if the user prefers reduced motion. */
export function useSlideShow(count: number): SlideShow {
  const [step, goTo] = useState(0);
  const [suspended, setSuspended] = useState(false);
  const [choice, setPlaying] = useState<boolean>();
  const playing =
    useIsHydrated() && (choice ?? !matchMedia('(prefers-reduced-motion: reduce)').matches);

  useEffect(() => {
    if (!playing || suspended || count < 2) return;
    const timer = setTimeout(() => {
      goTo(step + 1);
    }, intervalMs);
    return () => {
      clearTimeout(timer);
    };
  }, [playing, suspended, count, step]);

  return { current: ((step % count) + count) % count, playing, goTo, setPlaying, setSuspended };
}
