import type { CourseSummary } from '@vetportal/contract/course-card';
import { bookmarkCourse } from '@vetportal/contract/learning';
import { useWaiting } from '@vetportal/module-kit';
import { BookmarkButton } from '@vetportal/shared-ui/rating';
import type { ReactNode } from 'react';
import { useBookmarkCourse } from './api';

export function CourseBookmark({ course }: { course: CourseSummary }): ReactNode {
  const bookmark = useBookmarkCourse(course.course_title);
  const waiting = useWaiting(bookmarkCourse).find(
    ({ course_id }) => course_id === course.course_id,
  );
  return (
    <BookmarkButton
      marked={(waiting?.bookmark_flag ?? course.bookmark) === 'Y'}
      busy={bookmark.isPending}
      onChange={(marked) => {
        bookmark.mutate({
          body: { course_id: course.course_id, bookmark_flag: marked ? 'Y' : 'N' },
        });
      }}
    />
  );
}
