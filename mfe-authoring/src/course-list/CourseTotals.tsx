import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { CardMeta } from '@vetportal/shared-ui/list';
import { Stars } from '@vetportal/shared-ui/rating';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';

/** How many vets have enrolled and finished, and their rating. A draft has none. */
export function CourseTotals({ course }: { course: AuthoredCourse }): ReactNode {
  if (course.is_published === 'UNPUBLISHED' && course.enrolled_count === 0) return null;
  return (
    <>
      <CardMeta icon={Users}>
        {course.enrolled_count} enrolled · {course.completed_count} finished
      </CardMeta>
      <Stars value={course.avg_rating} />
    </>
  );
}
