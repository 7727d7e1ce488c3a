import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type MediaHTMLAttributes,
  type SyntheticEvent,
} from 'react';
import { useRenewal, type Renew } from '../signed-url';

export interface PlaybackOptions {
  /** A signed address. A new signature for the same file does not disturb playback. */
  src: string;
  renew?: Renew;
  /** Seconds to start from; read once. A place at the very end starts over. */
  startAt?: number;
  /** Told every 10 seconds of play, and on pausing, seeking, ending and leaving. */
  onPosition?: (seconds: number) => void;
  onEnded?: () => void;
  autoPlay?: boolean;
}

interface Playback {
  /** Changes whenever the element must be made anew. */
  attempt: number;
  element: MediaHTMLAttributes<HTMLMediaElement>;
  seconds: number | null;
  failure: string | null;
  retry: () => Promise<void>;
}

type MediaEvent = SyntheticEvent<HTMLMediaElement>;

const reportEverySeconds = 10;
/** A second failure this soon after a renewal is not about the address. */
const renewalGraceMs = 10_000;
const decodeError = 3;

/** Keeps the place in one file through renewed addresses and failures, and reports it. */
export function usePlayback(options: PlaybackOptions): Playback {
  const { src, renew, startAt = 0, onPosition, onEnded, autoPlay = false } = options;
  const [source, setSource] = useState({ url: src, attempt: 0 });
  const [seconds, setSeconds] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const renewed = useRenewal(src, renew);
  const place = useRef({ at: startAt, reported: startAt, playing: autoPlay, loading: true });
  const renewedAt = useRef(-Infinity);

  function report(): void {
    const { at, reported } = place.current;
    if (at === reported) return;
    place.current.reported = at;
    onPosition?.(at);
  }
  const reportOnLeaving = useEffectEvent(report);
  useEffect(() => {
    // A phone may never come back to a hidden tab.
    const leave = () => reportOnLeaving();
    document.addEventListener('visibilitychange', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      leave();
    };
  }, []);

  function follow({ currentTarget, type }: MediaEvent): void {
    // While an address loads, the element's own time is zero.
    if (place.current.loading) return;
    const at = (place.current.at = currentTarget.currentTime);
    if (type !== 'timeupdate' || Math.abs(at - place.current.reported) >= reportEverySeconds)
      report();
  }

  async function recover({ currentTarget: { error }, timeStamp }: MediaEvent): Promise<void> {
    place.current.loading = true;
    const justRenewed = timeStamp - renewedAt.current < renewalGraceMs;
    const url = justRenewed ? source.url : await renewed(source.url);
    if (url !== source.url) {
      renewedAt.current = timeStamp;
      // The same element, so that full screen and the permission to play both stay.
      setSource({ ...source, url });
    } else if (error?.code === decodeError) {
      setFailure('This browser cannot decode the file. Try another browser.');
    } else {
      setFailure('Check your connection and try again.');
    }
  }

  return {
    attempt: source.attempt,
    seconds,
    failure,
    async retry() {
      setSource({ url: await renewed(source.url), attempt: source.attempt + 1 });
      setFailure(null);
    },
    element: {
      src: source.url,
      onLoadedMetadata({ currentTarget: media }) {
        const { at, playing } = place.current;
        const finished = seconds === null && at > media.duration - 1;
        if (at > 0 && !finished) media.currentTime = at;
        place.current.loading = false;
        if (Number.isFinite(media.duration)) setSeconds(media.duration);
        // A browser that wants a tap first refuses, and the controls are there for that.
        if (playing) media.play().catch(() => undefined);
      },
      onPlay() {
        place.current.playing = true;
      },
      onPause(event) {
        if (!event.currentTarget.error && !place.current.loading) place.current.playing = false;
        follow(event);
      },
      onTimeUpdate: follow,
      // A jump to a part that the address no longer opens never arrives, so its aim is noted.
      onSeeking({ currentTarget }) {
        if (!place.current.loading) place.current.at = currentTarget.currentTime;
      },
      onSeeked: follow,
      onEnded(event) {
        follow(event);
        onEnded?.();
      },
      onError(event) {
        // React also passes up the failure of a captions track.
        if (event.target === event.currentTarget) void recover(event);
      },
    },
  };
}
