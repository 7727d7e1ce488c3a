import { useParams } from '@vetportal/module-kit/router';
import { parseId } from '@vetportal/shared-ui/navigation';
import { Answered, EmptyState, LinkButton, LoadFailure, Page } from '@vetportal/shared-ui/page';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCourseDetails, useCourseView } from './api';
import { CourseIntroduction } from './CourseIntroduction';
import { EnrolledCourse } from './EnrolledCourse';

export default function CoursePage(): ReactNode {
  const id = parseId(useParams().id ?? null);
  return (
    <Page backTo="/courses">
      {id === null ? <MissingCourse /> : <Course key={id} courseId={id} />}
    </Page>
  );
}

function Course({ courseId }: { courseId: number }): ReactNode {
  const details = useCourseDetails(courseId);
  const view = useCourseView(courseId);

  if (view.error?.status === 404) return <MissingCourse />;
  const failed = [view, details].filter(({ data, error }) => error && !data);
  if (failed[0]) {
    // One Retry button refetches both queries, since they fail together.
    const refetch = () => Promise.all(failed.map((query) => query.refetch()));
    return (
      <>
        <h1>Course</h1>
        <LoadFailure query={{ ...failed[0], refetch }} />
      </>
    );
  }
  return (
    <Answered query={view}>
      {(response) => (
        <Answered query={details}>
          {(course) =>
            Array.isArray(response) ? (
              <EnrolledCourse course={course} chapters={response} />
            ) : (
              <CourseIntroduction course={course} />
            )
          }
        </Answered>
      )}
    </Answered>
  );
}

function MissingCourse(): ReactNode {
  return (
    <>
      <h1>Course not found</h1>{' '}
      <EmptyState
        icon={SearchX}
        title="This course is no longer available"
        hint="The link may be wrong, or the course withdrawn. Any certificate that you earned in it is still in your CPD record."
        action={<LinkButton to="/courses">Explore courses</LinkButton>}
      />
    </>
  );
}
