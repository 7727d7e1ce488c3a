import { describeCourse, type CourseDetails } from '@vetportal/contract/learning';
import { CreditLine } from '@vetportal/shared-ui/certificate';
import { formatLength, pluralize } from '@vetportal/shared-ui/format';
import { ShareButton } from '@vetportal/shared-ui/public-page';
import { Stars } from '@vetportal/shared-ui/rating';
import { Clock, Languages, Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseBookmark } from '../catalog/CourseBookmark';
import { formatCreatorNames } from '../catalog/CourseCard';
import styles from './Course.module.css';

export function CourseHeading({ course }: { course: CourseDetails }): ReactNode {
  return (
    <header className={styles.heading}>
      <div className={styles.titleRow}>
        <div>
          <p className={styles.eyebrow}>{course.course_category}</p>
          <h1>{course.course_title}</h1>
        </div>
        <CourseBookmark course={course} shownBy={describeCourse} />
      </div>
      {course.course_subtitle && <p>{course.course_subtitle}</p>}
      <p className={styles.soft}>{formatCreatorNames(course)}</p>
      <ul className={styles.facts}>
        <li>
          <Clock size={16} /> {formatLength(course.duration_seconds)}
        </li>
        <li>
          <Library size={16} /> {pluralize(course.lesson_count, 'lesson')}
        </li>
        <li>
          <Languages size={16} /> {course.course_language}
        </li>
        <li>
          <Stars value={course.avg_rating} />
        </li>
        {course.is_published === 'PUBLISHED' && (
          <li>
            <ShareButton
              size="small"
              title={course.course_title}
              path={`/course/${course.course_id}`}
            />
          </li>
        )}
      </ul>
      <CreditLine {...course} />
    </header>
  );
}
