import { maxPlaybackSpeed } from '@vetportal/contract/played-ranges';
import type { Rendition } from '@vetportal/contract/renditions';
import { CircleAlert, Clock } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { Button } from '../button/Button';
import { formatDuration } from '../format';
import { formatBytes } from '../format/text';
import { EmptyState } from '../page';
import { withoutSignature } from '../signed-url';
import { Captions } from './Captions';
import styles from './MediaPlayer.module.css';
import { chooseQuality, qualityLabels, type Quality } from './quality';
import { useMediaSession } from './use-media-session';
import { usePlayback, type PlaybackOptions } from './use-playback';

export interface MediaPlayerProps extends PlaybackOptions {
  kind: 'video' | 'audio';
  /** Names the player for screen readers. */
  title: string;
  poster?: string | null;
  /** WebVTT text, or its URL. */
  captions?: string | null;
  /** Rendered at the end of the row under the player, such as "Next lesson". */
  actions?: ReactNode;
  /** A video's smaller versions, to choose from. */
  renditions?: Rendition[];
  /** The `files` of `useOffline`, so that the version which is on the device is played. */
  savedFiles?: readonly string[];
  /** Gets them with fresh addresses, as `renew` does for `src`. */
  renewRenditions?: () => Promise<Rendition[] | undefined>;
}

const speeds = [0.5, 0.75, 1, 1.25, 1.5, 1.75, maxPlaybackSpeed];

// Module-level, so that the next lesson plays at the same speed, even after a quiz.
let lastSpeed = 1;

/** Plays a video or audio file with the browser's own controls, without the download button. */
export function MediaPlayer(props: MediaPlayerProps): ReactNode {
  const [speed, setSpeed] = useState(lastSpeed);
  useEffect(() => {
    lastSpeed = speed;
  }, [speed]);
  return (
    <QualityChooser key={withoutSignature(props.src)} {...props} speed={speed} onSpeed={setSpeed} />
  );
}

function QualityChooser(props: Props): ReactNode {
  const { src, renditions = [], renewRenditions } = props;
  const savedFiles = props.savedFiles ?? [];
  const original: Quality = { name: 'original', bytes: 0, sas_file_path: src };
  // Chosen once, so that renditions which arrive later do not interrupt what is playing.
  const [choice, setChoice] = useState<{
    name: Quality['name'];
    resumed?: Pick<Props, 'startAt' | 'autoPlay'>;
  }>(() => ({
    name: chooseQuality([...renditions, original], savedFiles),
  }));
  const [seconds, setSeconds] = useState<number>();
  const media = useRef<HTMLMediaElement>(null);
  const rendition = renditions.find(({ name }) => name === choice.name);
  useMediaSession(media, props.title, props.poster);

  function switchTo(name: Quality['name']): void {
    const element = media.current;
    const resumed = element?.readyState
      ? { startAt: element.currentTime, autoPlay: !element.paused }
      : choice.resumed;
    setChoice({ name, resumed });
  }

  const select = renditions.length > 0 && (
    <label className={styles.speed}>
      Quality
      <select
        value={choice.name}
        onChange={({ target }) => switchTo(target.value as Quality['name'])}
      >
        {(rendition ? renditions : [...renditions, original]).map(
          ({ name, bytes, sas_file_path: url }) => (
            <option key={name} value={name}>
              {[
                qualityLabels[name],
                savedFiles.includes(withoutSignature(url)) ? 'saved' : bytes && formatBytes(bytes),
              ]
                .filter(Boolean)
                .join(' · ')}
            </option>
          ),
        )}
      </select>
    </label>
  );
  const source: Partial<Props> | undefined = rendition && {
    src: rendition.sas_file_path,
    kind: rendition.name === 'audio' ? 'audio' : 'video',
    renew: async () =>
      (await renewRenditions?.())?.find(({ name }) => name === rendition.name)?.sas_file_path,
  };
  return (
    <div className={styles.player}>
      <Player
        key={choice.name}
        {...props}
        {...source}
        {...choice.resumed}
        mediaRef={media}
        onLength={setSeconds}
      />
      <div className={styles.bar}>
        {seconds !== undefined && (
          <span className={styles.length}>
            <Clock size={16} /> {formatDuration(seconds)}
          </span>
        )}
        {select}
        <SpeedSelect {...props} />
        {props.actions}
      </div>
    </div>
  );
}

function SpeedSelect({ speed, onSpeed }: Props): ReactNode {
  return (
    <label className={styles.speed}>
      Speed
      <select value={speed} onChange={({ target }) => onSpeed(Number(target.value))}>
        {[...new Set([...speeds, speed])].map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </label>
  );
}

interface Props extends MediaPlayerProps {
  speed: number;
  onSpeed: (speed: number) => void;
}

function Player(
  props: Props & {
    mediaRef: RefObject<HTMLMediaElement | null>;
    onLength: (seconds: number) => void;
  },
): ReactNode {
  const { kind: Media, title, poster, captions, speed, onSpeed, mediaRef, onLength } = props;
  const { attempt, elementProps, seconds, failure, retry } = usePlayback(props);
  useEffect(() => {
    if (seconds !== null) onLength(seconds);
  }, [seconds, onLength]);
  const [cueText, setCueText] = useState('');
  const applySpeed = useCallback(
    (media: HTMLMediaElement | null) => {
      mediaRef.current = media;
      // Loading a renewed URL resets `playbackRate` to `defaultPlaybackRate`.
      if (media) Object.assign(media, { defaultPlaybackRate: speed, playbackRate: speed });
    },
    [speed, mediaRef],
  );

  return (
    <>
      {failure ? (
        <div role="alert">
          <EmptyState
            compact
            icon={CircleAlert}
            title={`The ${Media} could not be played`}
            hint={failure}
            action={<Button onClick={() => void retry()}>Retry</Button>}
          />
        </div>
      ) : (
        <Media
          key={attempt}
          ref={applySpeed}
          {...elementProps}
          {...(Media === 'video' && { poster: poster ?? undefined, playsInline: true })}
          aria-label={title}
          controls
          controlsList="nodownload"
          preload="metadata"
          onContextMenu={(event) => event.preventDefault()}
          onRateChange={({ currentTarget }) => onSpeed(currentTarget.playbackRate)}
        >
          {captions && (
            <Captions source={captions} onCueText={Media === 'audio' ? setCueText : undefined} />
          )}
        </Media>
      )}
      {Media === 'audio' && captions && !failure && <p className={styles.captions}>{cueText}</p>}
    </>
  );
}
