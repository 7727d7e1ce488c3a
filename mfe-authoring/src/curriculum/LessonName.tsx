import type { AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import { lessonIcons } from '@vetportal/shared-ui/course';
import { pluralize, formatDuration } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';
import styles from './Curriculum.module.css';

export function LessonName({ lesson }: { lesson: AuthoredLesson }): ReactNode {
  const { file_type: type } = lesson;
  const Icon = lessonIcons[type];
  const details = [
    type,
    type === 'Quiz' && pluralize(lesson.quiz_count, 'question'),
    (type === 'Video' || type === 'Audio') && formatDuration(parseFloat(lesson.duration)),
    lesson.has_captions && 'Captions',
  ];
  return (
    <>
      <Icon size={20} className={styles.icon} />
      <p className={styles.names}>
        {lesson.content_name} <small>{details.filter(Boolean).join(' · ')}</small>
      </p>
    </>
  );
}
