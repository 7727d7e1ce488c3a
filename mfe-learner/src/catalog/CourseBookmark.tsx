import type { Call } from '@vetportal/contract/call';
import type { CourseSummary } from '@vetportal/contract/course-card';
import { bookmarkCourse } from '@vetportal/contract/catalog';
import { useWaiting } from '@vetportal/module-kit';
import { When } from '@vetportal/module-kit/prerender';
import { BookmarkButton } from '@vetportal/shared-ui/rating';
import type { ReactNode } from 'react';
import { useBookmarkCourse } from './api';

interface Props {
  course: CourseSummary;
  /** The call that gave `course`, which is made again after a change. */
  shownBy: Call;
}

export function CourseBookmark({ course, shownBy }: Props): ReactNode {
  const bookmark = useBookmarkCourse(course.course_title, shownBy);
  const waiting = useWaiting(bookmarkCourse).find(
    ({ course_id }) => course_id === course.course_id,
  );
  const renderButton = (isMarked: boolean) => (
    <BookmarkButton
      marked={isMarked}
      busy={bookmark.isPending}
      onChange={(marked) => {
        bookmark.mutate({
          body: { course_id: course.course_id, bookmark_flag: marked ? 'Y' : 'N' },
        });
      }}
    />
  );
  return (
    <When
      value={waiting?.bookmark_flag ?? course.bookmark}
      equals="Y"
      otherwise={renderButton(false)}
    >
      {renderButton(true)}
    </When>
  );
}
