import type { PlayedRange } from '@vetportal/contract/played-ranges';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type MediaHTMLAttributes,
  type SyntheticEvent,
} from 'react';
import { useUrlRenewal, type RenewUrl } from '../signed-url';

export interface PlaybackOptions {
  /** A signed URL. A new signature for the same file does not interrupt playback. */
  src: string;
  renew?: RenewUrl;
  /** The start position in seconds; read once. A position at the very end restarts from zero. */
  startAt?: number;
  /** Called every 10 seconds of playback, and on pausing, seeking, ending and leaving. */
  onPosition?: (seconds: number) => void;
  /**
   * Called at the same moments, before `onPosition`, with the stretches that have been played and
   * not skipped. Each call may repeat or leave out those of earlier calls.
   */
  onPlayed?: (ranges: PlayedRange[], duration: number) => void;
  onEnded?: () => void;
  autoPlay?: boolean;
}

interface Playback {
  /** The media element's `key`: it changes whenever the element must be remounted. */
  attempt: number;
  elementProps: MediaHTMLAttributes<HTMLMediaElement>;
  seconds: number | null;
  failure: string | null;
  retry: () => Promise<void>;
}

type MediaEvent = SyntheticEvent<HTMLMediaElement>;

const reportEverySeconds = 10;
/** A second failure this soon after a renewal is not caused by an expired URL. */
const renewalGraceMs = 10_000;
const decodeError = 3;

const toRanges = (played: TimeRanges) =>
  Array.from({ length: played.length }, (_, at): PlayedRange => [played.start(at), played.end(at)]);

/** Tracks and reports the playback position, and restores it after a URL renewal or a failure. */
export function usePlayback(options: PlaybackOptions): Playback {
  const { src, renew, startAt = 0, onPosition, onPlayed, onEnded, autoPlay = false } = options;
  const [source, setSource] = useState({ url: src, attempt: 0 });
  const [seconds, setSeconds] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const renewUrl = useUrlRenewal(src, renew);
  const position = useRef({ at: startAt, reported: startAt, playing: autoPlay, loading: true });
  const renewedAt = useRef<number | null>(null);

  // A copy of the element's `played`, which is gone by the time that the player unmounts.
  const unreported = useRef<{ ranges: PlayedRange[]; duration: number }>(null);

  function reportPlayed(): void {
    if (unreported.current) onPlayed?.(unreported.current.ranges, unreported.current.duration);
    unreported.current = null;
  }

  function report(): void {
    reportPlayed();
    const { at, reported } = position.current;
    if (at === reported) return;
    position.current.reported = at;
    onPosition?.(at);
  }
  const reportOnLeaving = useEffectEvent(report);
  useEffect(() => {
    // A phone may discard a hidden tab, so report the position when it is hidden.
    const leave = () => reportOnLeaving();
    document.addEventListener('visibilitychange', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      leave();
    };
  }, []);

  function trackPosition({ currentTarget, type }: MediaEvent): void {
    // While a new URL loads, `currentTime` is zero.
    if (position.current.loading) return;
    const { played, duration } = currentTarget;
    if (played.length > 0) unreported.current = { ranges: toRanges(played), duration };
    const at = (position.current.at = currentTarget.currentTime);
    if (type !== 'timeupdate' || Math.abs(at - position.current.reported) >= reportEverySeconds)
      report();
  }

  async function recover({ currentTarget: media, timeStamp }: MediaEvent): Promise<void> {
    const isUndecodable = media.error?.code === decodeError;
    const hasRenewalFailed =
      renewedAt.current !== null &&
      (position.current.loading || timeStamp - renewedAt.current < renewalGraceMs);
    position.current.loading = true;
    // Loading again empties `played`.
    reportPlayed();
    const url = hasRenewalFailed ? source.url : await renewUrl(source.url);
    if (url === source.url && (hasRenewalFailed || isUndecodable)) {
      setFailure(
        isUndecodable
          ? 'This browser cannot decode the file. Try another browser.'
          : 'Check your connection and try again.',
      );
      return;
    }
    renewedAt.current = timeStamp;
    // Both reuse the element, to keep full screen and the autoplay permission. A URL that is still
    // valid may have redirected to one of the file storage's, which ends with its credentials.
    if (url === source.url) media.load();
    else setSource({ ...source, url });
  }

  return {
    attempt: source.attempt,
    seconds,
    failure,
    async retry() {
      setSource({ url: await renewUrl(source.url), attempt: source.attempt + 1 });
      setFailure(null);
    },
    elementProps: {
      src: source.url,
      onLoadedMetadata({ currentTarget: media }) {
        const { at, playing } = position.current;
        const finished = seconds === null && at > media.duration - 1;
        if (at > 0 && !finished) media.currentTime = at;
        position.current.loading = false;
        if (Number.isFinite(media.duration)) setSeconds(media.duration);
        // `play` rejects if the browser blocks autoplay. The user can then press Play.
        if (playing) media.play().catch(() => undefined);
      },
      onPlay() {
        position.current.playing = true;
      },
      onPause(event) {
        if (!event.currentTarget.error && !position.current.loading)
          position.current.playing = false;
        trackPosition(event);
      },
      onTimeUpdate: trackPosition,
      // A seek that hits an expired URL never fires `seeked`, so record its target now.
      onSeeking({ currentTarget }) {
        if (!position.current.loading) position.current.at = currentTarget.currentTime;
      },
      onSeeked: trackPosition,
      onEnded(event) {
        trackPosition(event);
        onEnded?.();
      },
      onError(event) {
        // React also bubbles the captions track's error event to here.
        if (event.target === event.currentTarget) void recover(event);
      },
    },
  };
}
