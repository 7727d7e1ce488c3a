import { useCallback, type ReactNode } from 'react';

interface Props {
  /** WebVTT text, or its address. */
  source: string;
  /** Gets the words to show now, for audio, where the browser has nowhere to draw them. */
  onWords?: (words: string) => void;
}

export function Captions({ source, onWords }: Props): ReactNode {
  const load = useCallback(
    (element: HTMLTrackElement) => {
      const address = /^\s*WEBVTT/.test(source)
        ? URL.createObjectURL(new Blob([source], { type: 'text/vtt' }))
        : source;
      element.src = address;
      element.oncuechange = () => {
        const cues = Array.from(element.track.activeCues ?? []) as VTTCue[];
        onWords?.(cues.map((cue) => cue.getCueAsHTML().textContent).join(' '));
      };
      return () => {
        if (address !== source) URL.revokeObjectURL(address);
      };
    },
    [source, onWords],
  );
  return <track ref={load} kind="captions" label="Captions" default />;
}
