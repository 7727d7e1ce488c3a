import { dayjs } from '@vetportal/contract/dayjs';
import type { Lesson } from '@vetportal/contract/learning';
import { countSeconds, mergeRanges, subtractRanges } from '@vetportal/contract/played-ranges';
import type { PlayedRange } from '@vetportal/contract/played-ranges';
import { useOffline } from '@vetportal/module-kit';
import { formatDuration } from '@vetportal/shared-ui/format';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './PlayedMeter.module.css';

interface Props {
  lesson: Lesson;
  /** Played on this device, and not yet credited by the server. */
  uncredited: PlayedRange[];
}

/** Which parts of a recording have been played, and how much of it is needed. */
export function PlayedMeter({ lesson, uncredited }: Props): ReactNode {
  const { completion_status: completed, required_seconds: required } = lesson;
  const { connected } = useOffline();
  const length = parseFloat(lesson.duration);
  const played = mergeRanges([...lesson.played, ...uncredited]);
  const seconds = countSeconds(played);
  const toPercent = (time: number) => `${(time * 100) / length}%`;
  return (
    <section className={styles.meter} aria-label="Played time" data-completed={completed}>
      <div className={styles.timeline} aria-hidden>
        {played.map(([from, to]) => (
          <span key={from} style={{ left: toPercent(from), width: toPercent(to - from) }} />
        ))}
      </div>
      <p role="status" className={styles.done}>
        {completed && (
          <>
            <CircleCheck size={18} /> Lesson completed
          </>
        )}
      </p>
      {!completed && (
        <>
          <p>
            Played <strong>{formatDuration(Math.min(seconds, required))}</strong> of the{' '}
            {formatDuration(required)} needed
          </p>
          <p className={styles.hint}>
            {seconds >= required
              ? `You have played enough. ${connected ? 'Keep this course open and online while it is counted.' : 'It will be counted once you have a connection.'}`
              : describeSkippedParts(played)}
          </p>
        </>
      )}
    </section>
  );
}

const listedParts = 3;

function describeSkippedParts(played: PlayedRange[]): string {
  const skipped = subtractRanges([[0, played.at(-1)?.[1] ?? 0]], played);
  if (skipped.length === 0) return 'Any speed counts. Parts that you skip do not.';
  const parts = skipped.slice(0, listedParts).map((range) => range.map(formatTime).join(' to '));
  const more = skipped.length > listedParts ? `, and ${skipped.length - listedParts} more` : '';
  return `Skipped: ${parts.join(', ')}${more}.`;
}

/** As the browser's controls show a time: 4:05, or 1:04:05. */
function formatTime(seconds: number): string {
  return dayjs.utc(seconds * 1000).format(seconds < 3600 ? 'm:ss' : 'H:mm:ss');
}
