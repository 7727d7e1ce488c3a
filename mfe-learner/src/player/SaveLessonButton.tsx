import type { Lesson } from '@vetportal/contract/learning';
import { planCourse } from '@vetportal/contract/offline-plans';
import { SaveOfflineButton } from '@vetportal/shared-ui/offline';
import type { ReactNode } from 'react';

export function SaveLessonButton({
  lesson,
  courseId,
}: {
  lesson: Lesson;
  courseId: number;
}): ReactNode {
  const { course_level2_id: id, renditions } = lesson;
  return (
    <div>
      <SaveOfflineButton
        ids={[`lesson/${id}`, `course/${courseId}`]}
        call={planCourse}
        body={{ course_id: courseId, lesson_id: id }}
        hasRenditions={renditions.length > 0}
      />
    </div>
  );
}
