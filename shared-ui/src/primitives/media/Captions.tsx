import { useCallback, type ReactNode } from 'react';

interface Props {
  /** WebVTT text, or its URL. */
  source: string;
  /** Called with the active cues' text. For audio, where the browser does not render captions. */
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
