import type { Home } from '@vetportal/contract/home';
import { ArticleCard } from '@vetportal/shared-ui/article';
import { CalendarClock, FileText, GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseCard } from '../catalog/CourseCard';
import { Shelf } from './Shelf';
import type { LinkTo } from './slides';
import { WebinarTile } from './WebinarTile';

interface Props {
  home: Home;
  linkTo: LinkTo;
}

const inRow = 3;

export function LatestArticles({ home, linkTo }: Props): ReactNode {
  return (
    <Shelf
      title="Latest in Learning Content"
      more={linkTo('/learningContent')}
      empty={{ icon: FileText, title: 'No Articles found!' }}
    >
      {home.learning_content_details.slice(0, inRow).map((article) => (
        <ArticleCard
          key={article.learning_content_id}
          article={article}
          to={linkTo(`/article/${article.learning_content_id}`)}
          headingLevel={3}
        />
      ))}
    </Shelf>
  );
}

export function PopularCourses({ home, linkTo }: Props): ReactNode {
  return (
    <Shelf
      title="Popular Courses"
      more={linkTo('/courses')}
      empty={{ icon: GraduationCap, title: 'No Data Found!' }}
    >
      {home.popular_courses.slice(0, inRow).map((course) => (
        <CourseCard
          key={course.course_id}
          course={course}
          to={linkTo(`/course/${course.course_id}`)}
          headingLevel={3}
        />
      ))}
    </Shelf>
  );
}

export function UpcomingWebinars({
  home,
  linkTo,
  stacked,
}: Props & { stacked?: boolean }): ReactNode {
  return (
    <Shelf
      title="Upcoming webinars"
      more={linkTo('/webinar')}
      empty={{ icon: CalendarClock, title: 'Coming soon!' }}
      stacked={stacked}
    >
      {home.webinar_details.slice(0, inRow).map((webinar) => (
        <WebinarTile
          key={webinar.webinar_id}
          webinar={webinar}
          to={linkTo(`/webinarVetDetail?id=${webinar.webinar_id}`)}
          pictured={!stacked}
        />
      ))}
    </Shelf>
  );
}
