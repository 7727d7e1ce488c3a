import { maxPlaybackSpeed } from '@vetportal/contract/played-ranges';
import { Button } from 'antd';
import { CircleAlert, Clock } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { formatDuration } from '../format';
import { EmptyState } from '../page';
import { withoutSignature } from '../signed-url';
import { Captions } from './Captions';
import styles from './MediaPlayer.module.css';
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
  return <Player key={withoutSignature(props.src)} {...props} speed={speed} onSpeed={setSpeed} />;
}

interface Props extends MediaPlayerProps {
  speed: number;
  onSpeed: (speed: number) => void;
}

function Player(props: Props): ReactNode {
  const { kind: Media, title, poster, captions, actions, speed, onSpeed } = props;
  const { attempt, elementProps, seconds, failure, retry } = usePlayback(props);
  const [cueText, setCueText] = useState('');
  const applySpeed = useCallback(
    (media: HTMLMediaElement | null) => {
      // Loading a renewed URL resets `playbackRate` to `defaultPlaybackRate`.
      if (media) Object.assign(media, { defaultPlaybackRate: speed, playbackRate: speed });
    },
    [speed],
  );

  return (
    <div className={styles.player}>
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
      <div className={styles.bar}>
        {seconds !== null && (
          <span className={styles.length}>
            <Clock size={16} /> {formatDuration(seconds)}
          </span>
        )}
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
        {actions}
      </div>
    </div>
  );
}
