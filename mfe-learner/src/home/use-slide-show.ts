import { useEffect, useState } from 'react';

const interval = 4000;

interface SlideShow {
  current: number;
  playing: boolean;
  /** Any whole number: past either end it comes round again. */
  show: (index: number) => void;
  setPlaying: (playing: boolean) => void;
  /** Keeps the present slide while someone points at it or has the focus in it. */
  hold: (held: boolean) => void;
}

/** Goes round `count` slides. For someone who asks for reduced motion it starts paused. */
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
