import type { Home } from '@vetportal/contract/home';
import { Each } from '@vetportal/module-kit/prerender';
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
      items={home.learning_content_details}
    >
      <Each of={home.learning_content_details} limit={cardsPerRow}>
        {(article) => (
          <ArticleCard
            article={article}
            to={linkTo(`/article/${article.learning_content_id}`)}
            headingLevel={3}
          />
        )}
      </Each>
    </HomeSection>
  );
}

export function PopularCourses({ home, linkTo }: Props): ReactNode {
  return (
    <HomeSection
      title="Popular Courses"
      viewAllLink={linkTo('/courses')}
      empty={{ icon: GraduationCap, title: 'No Data Found!' }}
      items={home.popular_courses}
    >
      <Each of={home.popular_courses} limit={cardsPerRow}>
        {(course) => (
          <CourseCard course={course} to={linkTo(`/course/${course.course_id}`)} headingLevel={3} />
        )}
      </Each>
    </HomeSection>
  );
}
