import { useEffect, useState } from 'react';

const interval = 4000;

interface SlideShow {
  current: number;
  playing: boolean;
  /** Takes any integer, and wraps around at either end. */
  show: (index: number) => void;
  setPlaying: (playing: boolean) => void;
  /** Stops advancing while the slide is hovered or focused, without changing `playing`. */
  hold: (held: boolean) => void;
}

/** Cycles through `count` slides. It starts paused if the user prefers reduced motion. */
export function useSlideShow(count: number): SlideShow {
  const [step, show] = useState(0);
  const [held, hold] = useState(false);
  const [playing, setPlaying] = useState(
    () => !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );

  useEffect(() => {
    if (!playing || held || count < 2) return;
    const timer = setTimeout(() => {
      show(step + 1);
    }, interval);
    return () => {
      clearTimeout(timer);
    };
  }, [playing, held, count, step]);

  return { current: ((step % count) + count) % count, playing, show, setPlaying, hold };
}
