import { vetHome } from '@vetportal/contract/home';
import { useAnswer, useLogin } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { Answered, Page } from '@vetportal/shared-ui/page';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseCard } from '../catalog/CourseCard';
import { Carousel, CarouselSkeleton } from './Carousel';
import { LatestArticles, PopularCourses, UpcomingWebinars } from './OfferShelves';
import { Shelf } from './Shelf';
import { directly, slidesOf } from './slides';
import styles from './VetHome.module.css';

const notEnrolled = {
  icon: GraduationCap,
  title: 'Please enroll to courses!',
  action: <Link to="/courses">Explore courses</Link>,
};

export default function VetHome(): ReactNode {
  const { account } = useLogin();
  const home = useAnswer(vetHome);
  const skeleton = (
    <div className={styles.home}>
      <CarouselSkeleton />
    </div>
  );

  return (
    <Page title={`Welcome, ${account?.name}`}>
      <Answered query={home} skeleton={skeleton}>
        {(offers) => (
          <div className={styles.home}>
            <div className={styles.rows}>
              <Carousel slides={slidesOf(offers.popular_courses, directly)} />
              <Shelf title="Continue your courses" more="/courses?tab=mine" empty={notEnrolled}>
                {offers.course_details.map((course) => (
                  <CourseCard key={course.course_id} course={course} headingLevel={3} />
                ))}
              </Shelf>
              <LatestArticles home={offers} linkTo={directly} />
              <PopularCourses home={offers} linkTo={directly} />
            </div>
            <div className={styles.sidebar}>
              <UpcomingWebinars home={offers} linkTo={directly} stacked />
            </div>
          </div>
        )}
      </Answered>
    </Page>
  );
}
