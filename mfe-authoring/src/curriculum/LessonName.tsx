import type { AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import { describeLesson, lessonIcons } from '@vetportal/shared-ui/course';
import type { ReactNode } from 'react';
import styles from './Curriculum.module.css';

export function LessonName({ lesson }: { lesson: AuthoredLesson }): ReactNode {
  const { file_type: type } = lesson;
  const Icon = lessonIcons[type];
  const details = [describeLesson(lesson), lesson.has_captions && 'Captions'];
  return (
    <>
      <Icon size={20} className={styles.icon} />
      <p className={styles.names}>
        {lesson.content_name} <small>{details.filter(Boolean).join(' · ')}</small>
      </p>
    </>
  );
}
