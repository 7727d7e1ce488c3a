import type { CourseSummary } from '@vetportal/contract/course-card';
import { BookmarkButton } from '@vetportal/shared-ui/rating';
import type { ReactNode } from 'react';
import { useBookmarkCourse } from './api';

export function CourseBookmark({ course }: { course: CourseSummary }): ReactNode {
  const bookmark = useBookmarkCourse();
  return (
    <BookmarkButton
      marked={course.bookmark === 'Y'}
      busy={bookmark.isPending}
      onChange={(marked) => {
        bookmark.mutate({
          body: { course_id: course.course_id, bookmark_flag: marked ? 'Y' : 'N' },
        });
      }}
    />
  );
}
