import { readPublicCourse } from '@vetportal/contract/public-pages';
import { useAnswer } from '@vetportal/module-kit';
import { Each, When } from '@vetportal/module-kit/prerender';
import { useParams } from '@vetportal/module-kit/router';
import { formatLength, pluralize } from '@vetportal/shared-ui/format';
import { CardMeta } from '@vetportal/shared-ui/list';
import { parseId } from '@vetportal/shared-ui/navigation';
import { Panel } from '@vetportal/shared-ui/page';
import { PublicPage, PublicPageLoader } from '@vetportal/shared-ui/public-page';
import { Check, Clock, Languages, Library } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Public.module.css';

export default function PublicCoursePage(): ReactNode {
  const id = parseId(useParams().id ?? null);
  const query = useAnswer(readPublicCourse, id === null ? null : { params: { id } });
  return (
    <PublicPageLoader query={id === null ? null : query}>
      {(course) => (
        <PublicPage
          item={course}
          kind="Course"
          subtitle={course.subtitle}
          purpose="enroll"
          peopleHeading="Taught by"
          facts={
            <>
              <CardMeta icon={Clock}>{formatLength(course.duration_seconds)}</CardMeta>
              <CardMeta icon={Library}>{pluralize(course.lesson_count, 'lesson')}</CardMeta>
              <CardMeta icon={Languages}>{course.language}</CardMeta>
            </>
          }
        >
          <When value={course.outcomes}>
            <Panel title="What you will learn">
              <ul className={styles.outcomes}>
                <Each of={course.outcomes}>
                  {(outcome) => (
                    <li>
                      <Check size={18} /> {outcome}
                    </li>
                  )}
                </Each>
              </ul>
            </Panel>
          </When>
          <When value={course.outline}>
            <Panel title="Course content">
              <Each of={course.outline}>
                {({ name, lessons }) => (
                  <div className={styles.chapter}>
                    <h3>{name}</h3>
                    <ul>
                      <Each of={lessons}>
                        {(lesson) => (
                          <li>
                            <span>{lesson.name}</span>
                            <small>
                              {lesson.type} · {formatLength(lesson.duration_seconds)}
                            </small>
                          </li>
                        )}
                      </Each>
                    </ul>
                  </div>
                )}
              </Each>
            </Panel>
          </When>
        </PublicPage>
      )}
    </PublicPageLoader>
  );
}
