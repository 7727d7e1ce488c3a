import type { Country } from '@vetportal/contract/countries';
import type { CourseStats } from '@vetportal/contract/dashboard';
import { Link } from '@vetportal/module-kit/router';
import { pluralize } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, EmptyState, Panel } from '@vetportal/shared-ui/page';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCourseFigures } from './api';
import styles from './Dashboard.module.css';
import { PanelPager } from './PanelPager';
import { usePage } from './use-page';

export function CourseFiguresPanel({ country }: { country: Country }): ReactNode {
  const [page, setPage] = usePage('courses');
  const query = useCourseFigures(country, page);
  return (
    <Panel title="Course by course">
      <Answered query={query} skeleton={<RowSkeletons count={3} />}>
        {({ results, count }) =>
          count === 0 ? (
            <EmptyState
              compact
              icon={BookOpen}
              title="No data to display"
              hint="No course has been published in this region yet."
            />
          ) : (
            <>
              <ul className={styles.courses}>
                {results.map((course) => (
                  <Course key={course.course_id} course={course} country={country} />
                ))}
              </ul>
              <PanelPager label="Pages of courses" page={page} count={count} onChange={setPage} />
            </>
          )
        }
      </Answered>
    </Panel>
  );
}

function Course({ course, country }: { course: CourseStats; country: Country }): ReactNode {
  const { course_id, course_title, enrolled, finished, most_missed } = course;
  const learnersPath = `/management/courses/${course_id}/learners?country=${country}`;
  return (
    <li aria-label={course_title}>
      <h3>
        <Link to={`/newCourse?id=${course_id}`}>{course_title}</Link>
      </h3>
      <p className={styles.counts}>
        <Link to={learnersPath}>
          <b>{enrolled.toLocaleString('en')}</b> enrolled
        </Link>{' '}
        <Link to={`${learnersPath}&status=finished`}>
          <b>{finished.toLocaleString('en')}</b> finished
        </Link>
      </p>
      {most_missed.length > 0 && (
        <details>
          <summary>Questions most often missed</summary>
          <ol>
            {most_missed.map(({ quiz_id, question, missed, answered }) => (
              <li key={quiz_id}>
                {question}
                <small>
                  Missed in {missed.toLocaleString('en')} of {pluralize(answered, 'attempt')}
                </small>
              </li>
            ))}
          </ol>
        </details>
      )}
    </li>
  );
}
