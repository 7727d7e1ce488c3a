import { countSeconds, type PlayedRange } from '@vetportal/contract/played-ranges';
import { BookOpen, Check, CirclePlay, Headphones, ListChecks, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDuration } from '../../primitives/format';
import styles from './ChapterList.module.css';
import { describeLesson } from './lesson-description';

export const lessonIcons = {
  Video: CirclePlay,
  Audio: Headphones,
  'Reading Material': BookOpen,
  Quiz: ListChecks,
};

/** The lesson fields that a row needs. The vet's and the admin's responses both have them. */
export interface ListedLesson {
  course_level2_id: number;
  content_name: string;
  file_type: keyof typeof lessonIcons;
  /** Starts with the number of seconds, as in "200 sec". */
  duration: string;
  quiz_count: number;
  is_text?: boolean;
  /** Progress in it is in the outbox. */
  is_waiting?: boolean;
  completion_status?: boolean;
  /** How much of a recording is still asked for, and what has been played of it. */
  required_seconds?: number;
  played?: PlayedRange[];
}

export const getDurationSeconds = (lesson: ListedLesson): number =>
  parseFloat(lesson.duration) || 0;

interface Props {
  lesson: ListedLesson;
  current: boolean;
  locked: boolean;
  /** Without it the row is only text, as in the outline before enrolling. */
  onOpen?: () => void;
}

export function LessonRow({ lesson, current, locked, onOpen }: Props): ReactNode {
  const { file_type: type, content_name: name, required_seconds: required = 0 } = lesson;
  const secondsLeft = required - countSeconds(lesson.played ?? []);
  const Icon = lessonIcons[type];
  const names = (
    <>
      <span className={styles.icon}>
        <Icon size={20} />
      </span>
      <span className={styles.names}>
        <strong>{name}</strong> <span>{describeLesson(lesson)}</span>
        {lesson.is_waiting && <span> Progress waiting to be sent</span>}
        {!lesson.is_waiting && secondsLeft > 0 && (
          <span> {formatDuration(secondsLeft)} left to play</span>
        )}
      </span>{' '}
    </>
  );
  if (!onOpen) return <div className={styles.lesson}>{names}</div>;
  return (
    <button
      type="button"
      className={styles.lesson}
      aria-current={current || undefined}
      disabled={locked}
      onClick={onOpen}
    >
      {names}
      {lesson.completion_status ? (
        <span className={styles.tick} role="img" aria-label="Completed">
          <Check size={14} strokeWidth={3} />
        </span>
      ) : locked ? (
        <Lock size={16} className={styles.lock} />
      ) : (
        <span className={styles.untouched} />
      )}
    </button>
  );
}
