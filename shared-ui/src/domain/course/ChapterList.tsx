import { ChevronDown, CircleCheck, Lock } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { formatLength, pluralize } from '../../primitives/format';
import styles from './ChapterList.module.css';
import { LessonRow, getDurationSeconds, type ListedLesson } from './LessonRow';

export const lockedMessage = 'Please complete previous chapters to unlock';

/** The chapter fields that the list needs. The vet's and the admin's responses both have them. */
export interface ListedChapter<Lesson extends ListedLesson = ListedLesson> {
  course_level1_id: number;
  sequence_id: number;
  content_name: string;
  chapter_completion?: boolean;
  locked?: boolean;
  lessons: Lesson[];
}

interface SelectionProps<Lesson> {
  /** The lesson to highlight. */
  currentId?: number | null;
  /** Without it, the list is an outline to read. */
  onOpen?: (lesson: Lesson) => void;
}

interface Props<Lesson extends ListedLesson> extends SelectionProps<Lesson> {
  chapters: ListedChapter<Lesson>[];
  /** Tighter, for the list beside a player. */
  compact?: boolean;
}

/** A course's chapters, each of which expands to its lessons. Its headings are `h3`. */
export function ChapterList<Lesson extends ListedLesson>({
  chapters,
  compact,
  ...selection
}: Props<Lesson>): ReactNode {
  return (
    <ol className={styles.chapters} data-compact={compact} aria-label="Chapters">
      {chapters.map((chapter) => (
        <Chapter key={chapter.course_level1_id} chapter={chapter} {...selection} />
      ))}
    </ol>
  );
}

function Chapter<Lesson extends ListedLesson>({
  chapter,
  currentId,
  onOpen,
}: SelectionProps<Lesson> & { chapter: ListedChapter<Lesson> }): ReactNode {
  const { lessons, locked = false } = chapter;
  const id = useId();
  // Until the user toggles it, a chapter expands automatically when it unlocks.
  const [expandedByUser, setExpandedByUser] = useState<boolean>();
  const expanded = expandedByUser ?? !locked;
  const minutes = Math.ceil(
    lessons.reduce((sum, lesson) => sum + getDurationSeconds(lesson), 0) / 60,
  );

  return (
    <li className={styles.chapter} data-locked={locked}>
      <h3>
        <button
          type="button"
          className={styles.heading}
          aria-expanded={expanded}
          aria-controls={id}
          onClick={() => {
            setExpandedByUser(!expanded);
          }}
        >
          <span className={styles.number}>
            Chapter {chapter.sequence_id}
            {chapter.chapter_completion && (
              <CircleCheck size={15} role="img" aria-label="Completed" />
            )}
          </span>{' '}
          <span className={styles.name}>{chapter.content_name}</span>{' '}
          <span className={styles.size}>
            {pluralize(lessons.length, 'lesson')} · {formatLength(minutes * 60)}
          </span>
          <ChevronDown size={20} className={styles.chevron} />
        </button>
      </h3>
      {locked && (
        <p className={styles.locked}>
          <Lock size={16} /> {lockedMessage}
        </p>
      )}
      <ol id={id} className={styles.lessons} hidden={!expanded}>
        {lessons.map((lesson) => (
          <li key={lesson.course_level2_id}>
            <LessonRow
              lesson={lesson}
              locked={locked}
              current={lesson.course_level2_id === currentId}
              onOpen={onOpen && (() => onOpen(lesson))}
            />
          </li>
        ))}
      </ol>
    </li>
  );
}
