import type { CourseDetails } from '@vetportal/contract/learning';
import { courseCards } from '@vetportal/contract/slots';
import { Slot } from '@vetportal/module-kit';
import type { ReactNode } from 'react';

interface Props {
  course: CourseDetails;
  enrolled: boolean;
}

/** What other modules add to a course's page. */
export function CourseCards({ course, enrolled }: Props): ReactNode {
  const { course_id: id, course_title: title } = course;
  return <Slot slot={courseCards} params={{ course: { id, title }, enrolled }} />;
}
