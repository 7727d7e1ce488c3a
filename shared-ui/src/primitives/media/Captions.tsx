import { useCallback, type ReactNode } from 'react';

interface Props {
  /** WebVTT text, or its URL. */
  source: string;
  /** Called with the active cues' text. For audio, where the browser does not render captions. */
  onCueText?: (text: string) => void;
}

export function Captions({ source, onCueText }: Props): ReactNode {
  const load = useCallback(
    (element: HTMLTrackElement) => {
      const url = /^\s*WEBVTT/.test(source)
        ? URL.createObjectURL(new Blob([source], { type: 'text/vtt' }))
        : source;
      element.src = url;
      element.oncuechange = () => {
        const cues = Array.from(element.track.activeCues ?? []) as VTTCue[];
        onCueText?.(cues.map((cue) => cue.getCueAsHTML().textContent).join(' '));
      };
      return () => {
        if (url !== source) URL.revokeObjectURL(url);
      };
    },
    [source, onCueText],
  );
  return <track ref={load} kind="captions" label="Captions" default />;
}
