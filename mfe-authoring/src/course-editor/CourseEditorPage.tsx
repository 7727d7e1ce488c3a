import { useSearchParams } from '@vetportal/module-kit/router';
import { parseId } from '@vetportal/shared-ui/navigation';
import { Answered, EmptyState, LinkButton, Page } from '@vetportal/shared-ui/page';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCourse } from './api';
import { CourseEditor } from './CourseEditor';

export default function CourseEditorPage(): ReactNode {
  const [searchParams] = useSearchParams();
  const id = searchParams.get('id');
  const editing = Boolean(id) && !searchParams.has('new');
  return (
    <Page
      title={editing ? 'Edit course' : 'Create a new Course'}
      breadcrumb={[
        { label: 'Home', to: '/courses' },
        { label: editing ? 'Edit course' : 'New Course' },
      ]}
    >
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
  if (!course.data && course.error?.status === 404) {
    return (
      <EmptyState
        icon={SearchX}
        title={course.error.message}
        hint="It may have been deleted."
        action={<LinkButton to="/courses">Go to Courses</LinkButton>}
      />
    );
  }
  return <Answered query={course}>{(saved) => <CourseEditor course={saved} />}</Answered>;
}
