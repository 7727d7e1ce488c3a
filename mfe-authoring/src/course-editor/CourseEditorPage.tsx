import { useCan } from '@vetportal/module-kit';
import { Navigate, useSearchParams } from '@vetportal/module-kit/router';
import { ReadOnlyNotice } from '@vetportal/shared-ui/content-access';
import { parseId } from '@vetportal/shared-ui/navigation';
import { Answered, EmptyState, LinkButton, Page } from '@vetportal/shared-ui/page';
import { ShareButton } from '@vetportal/shared-ui/public-page';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCourse } from './api';
import { CourseEditor } from './CourseEditor';

export default function CourseEditorPage(): ReactNode {
  const [searchParams] = useSearchParams();
  const id = searchParams.get('id');
  const canCreate = useCan('content.manage');
  const course = useCourse(id ? (parseId(id) ?? 0) : undefined).data;
  const readOnlyReason = course?.read_only_reason;
  if (!id && !canCreate) return <Navigate to="/courses" replace />;

  const editing = Boolean(id) && !searchParams.has('new');
  const savedTitle = readOnlyReason ? 'View course' : 'Edit course';
  return (
    <Page
      title={editing ? savedTitle : 'Create a new Course'}
      breadcrumb={[
        { label: 'Home', to: '/courses' },
        { label: editing ? savedTitle : 'New Course' },
      ]}
      actions={
        course?.is_published === 'PUBLISHED' && (
          <ShareButton title={course.course_title} path={`/course/${course.course_id}`} />
        )
      }
    >
      <ReadOnlyNotice label="course" reason={readOnlyReason} />
      {id ? <SavedCourse key={id} id={parseId(id) ?? 0} /> : <CourseEditor />}
    </Page>
  );
}

function SavedCourse({ id }: { id: number }): ReactNode {
  const course = useCourse(id);
  // A copy cached on an earlier visit may name a category that has since been renamed.
  const [isFresh, setIsFresh] = useState(false);
  if (!isFresh && !course.isFetching) setIsFresh(true);

  if (!isFresh) return <div role="status" aria-label="Loading" data-loading />;
  const status = course.error?.status;
  if (!course.data && course.error && (status === 403 || status === 404)) {
    return (
      <EmptyState
        icon={SearchX}
        title={course.error.message}
        hint={status === 404 ? 'It may have been deleted.' : undefined}
        action={<LinkButton to="/courses">Go to Courses</LinkButton>}
      />
    );
  }
  return <Answered query={course}>{(saved) => <CourseEditor course={saved} />}</Answered>;
}
