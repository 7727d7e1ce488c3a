import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { useCan } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { CardMeta } from '@vetportal/shared-ui/list';
import { Stars } from '@vetportal/shared-ui/rating';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './CourseTotals.module.css';

/** How many vets have enrolled and finished, and their rating. A draft has none. */
export function CourseTotals({ course }: { course: AuthoredCourse }): ReactNode {
  const canSeeVets = useCan('vets.manage');
  if (course.is_published === 'UNPUBLISHED' && course.enrolled_count === 0) return null;
  const totals = `${course.enrolled_count} enrolled · ${course.completed_count} finished`;
  return (
    <>
      <CardMeta icon={Users}>
        {canSeeVets ? (
          <Link className={styles.learners} to={`/management/courses/${course.course_id}/learners`}>
            {totals}
          </Link>
        ) : (
          totals
        )}
      </CardMeta>
      <Stars value={course.avg_rating} />
    </>
  );
}
