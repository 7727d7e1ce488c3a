import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { AssignedSpeakers } from '@vetportal/shared-ui/content-access';
import type { ReactNode } from 'react';
import { useAssignSpeaker } from './api';

export function CourseSpeakers({ course }: { course: AuthoredCourse }): ReactNode {
  const assign = useAssignSpeaker();
  return (
    <AssignedSpeakers
      label="course"
      content={course}
      isSaving={assign.isPending}
      onChange={(assignment) =>
        assign.mutate({ body: { ...assignment, course_id: course.course_id } })
      }
    />
  );
}
