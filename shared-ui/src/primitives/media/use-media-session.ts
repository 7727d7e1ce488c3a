import { useEffect, type RefObject } from 'react';

const skipSeconds = 15;

/** Puts the title, the picture and the controls of what is playing on the phone's lock screen. */
export function useMediaSession(
  media: RefObject<HTMLMediaElement | null>,
  title: string,
  picture?: string | null,
): void {
  useEffect(() => {
    if (!('mediaSession' in navigator)) return;
    const { mediaSession } = navigator;
    mediaSession.metadata = new MediaMetadata({
      title,
      artwork: picture ? [{ src: picture }] : [],
    });
    const seek = (getTime: (now: number) => number) => {
      if (media.current) media.current.currentTime = getTime(media.current.currentTime);
    };
    const handlers: [MediaSessionAction, MediaSessionActionHandler][] = [
      ['play', () => void media.current?.play()],
      ['pause', () => media.current?.pause()],
      ['seekbackward', ({ seekOffset = skipSeconds }) => seek((now) => now - seekOffset)],
      ['seekforward', ({ seekOffset = skipSeconds }) => seek((now) => now + seekOffset)],
      ['seekto', ({ seekTime }) => seek((now) => seekTime ?? now)],
    ];
    for (const [action, handler] of handlers) mediaSession.setActionHandler(action, handler);
    return () => {
      mediaSession.metadata = null;
      for (const [action] of handlers) mediaSession.setActionHandler(action, null);
    };
  }, [media, title, picture]);
}
