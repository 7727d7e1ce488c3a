import { useCallback, type ReactNode } from 'react';

/** `source` is WebVTT text, or its address. */
export function Captions({ source }: { source: string }): ReactNode {
  const load = useCallback(
    (track: HTMLTrackElement) => {
      const address = /^\s*WEBVTT/.test(source)
        ? URL.createObjectURL(new Blob([source], { type: 'text/vtt' }))
        : source;
      track.src = address;
      return () => {
        if (address !== source) URL.revokeObjectURL(address);
      };
    },
    [source],
  );
  return <track ref={load} kind="captions" label="Captions" default />;
}
