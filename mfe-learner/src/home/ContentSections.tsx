import type { Home } from '@vetportal/contract/home';
import { ArticleCard } from '@vetportal/shared-ui/article';
import { HomeSection } from '@vetportal/shared-ui/home';
import { FileText, GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseCard } from '../catalog/CourseCard';
import type { LinkBuilder } from './slides';

interface Props {
  home: Home;
  linkTo: LinkBuilder;
}

const cardsPerRow = 3;

export function LatestArticles({ home, linkTo }: Props): ReactNode {
  return (
    <HomeSection
      title="Latest in Learning Content"
      viewAllLink={linkTo('/learningContent')}
      empty={{ icon: FileText, title: 'No Articles found!' }}
    >
      {home.learning_content_details.slice(0, cardsPerRow).map((article) => (
        <ArticleCard
          key={article.learning_content_id}
          article={article}
          to={linkTo(`/article/${article.learning_content_id}`)}
          headingLevel={3}
        />
      ))}
    </HomeSection>
  );
}

export function PopularCourses({ home, linkTo }: Props): ReactNode {
  return (
    <HomeSection
      title="Popular Courses"
      viewAllLink={linkTo('/courses')}
      empty={{ icon: GraduationCap, title: 'No Data Found!' }}
    >
      {home.popular_courses.slice(0, cardsPerRow).map((course) => (
        <CourseCard
          key={course.course_id}
          course={course}
          to={linkTo(`/course/${course.course_id}`)}
          headingLevel={3}
        />
      ))}
    </HomeSection>
  );
}
