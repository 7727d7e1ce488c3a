import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, EmptyState } from '@vetportal/shared-ui/page';
import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCurriculum } from './api';
import styles from './Curriculum.module.css';
import { LessonName } from './LessonName';

/** The curriculum for someone who may not change it. Preview opens its lessons. */
export default function CurriculumOutline({ course }: { course: AuthoredCourse }): ReactNode {
  return (
    <Answered query={useCurriculum(course.course_id)} skeleton={<RowSkeletons />}>
      {(chapters) =>
        chapters.length === 0 ? (
          <EmptyState icon={ListTree} title="No chapters yet" />
        ) : (
          <ol className={`${styles.chapters} ${styles.outline}`} aria-label="Chapters">
            {chapters.map(({ course_level1_id, sequence_id, content_name: name, lessons }) => (
              <li key={course_level1_id} className={styles.chapter}>
                <header className={styles.row}>
                  <h2 className={styles.names}>
                    <small>Chapter {sequence_id}</small> {name}
                  </h2>
                </header>
                <ol className={styles.lessons} aria-label={`Lessons of ${name}`}>
                  {lessons.map((lesson) => (
                    <li key={lesson.course_level2_id} className={styles.row}>
                      <LessonName lesson={lesson} />
                    </li>
                  ))}
                </ol>
              </li>
            ))}
          </ol>
        )
      }
    </Answered>
  );
}
