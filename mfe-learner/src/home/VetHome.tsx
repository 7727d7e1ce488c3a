import type { ResponseOf } from '@vetportal/contract/call';
import { vetHome } from '@vetportal/contract/home';
import { homeCards } from '@vetportal/contract/slots';
import { Slot, useAnswer, useLogin } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { HomeSection } from '@vetportal/shared-ui/home';
import { Answered, Page } from '@vetportal/shared-ui/page';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseCard } from '../catalog/CourseCard';
import { Renewal } from '../cpd/Renewal';
import { OfflineSummary } from '../saved/OfflineSummary';
import { Carousel, CarouselSkeleton } from './Carousel';
import { LatestArticles, PopularCourses } from './ContentSections';
import { NextWebinar, ResumeCard } from './NextUp';
import { linkDirectly, toSlides } from './slides';
import styles from './VetHome.module.css';
import { WebinarsSlot } from './WebinarsSlot';

const notEnrolledState = {
  icon: GraduationCap,
  title: 'Please enroll to courses!',
  action: <Link to="/courses">Explore courses</Link>,
};

const allFinishedState = { ...notEnrolledState, title: 'You have finished all your courses' };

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
      <OfflineSummary />
      <Answered query={home} skeleton={skeleton}>
        {(content) => (
          <div className={styles.home}>
            <div className={styles.rows}>
              <NextUp home={content} />
              <Carousel slides={toSlides(content.popular_courses, linkDirectly)} />
              <HomeSection
                title="Continue your courses"
                viewAllLink="/courses?tab=mine"
                empty={content.finished_courses > 0 ? allFinishedState : notEnrolledState}
              >
                {content.course_details.map((course) => (
                  <CourseCard key={course.course_id} course={course} headingLevel={3} />
                ))}
              </HomeSection>
              <Slot slot={homeCards} params={{}} />
              <LatestArticles home={content} linkTo={linkDirectly} />
              <PopularCourses home={content} linkTo={linkDirectly} />
            </div>
            <div className={styles.sidebar}>
              <WebinarsSlot layout="column" linkTo={linkDirectly} />
            </div>
          </div>
        )}
      </Answered>
    </Page>
  );
}

function NextUp({ home }: { home: ResponseOf<typeof vetHome> }): ReactNode {
  const {
    resume,
    renewal,
    webinar_details: [webinar],
  } = home;
  const course = home.course_details.find(({ course_id }) => course_id === resume?.course_id);
  return (
    <div className={styles.nextUp}>
      {resume && course && <ResumeCard lesson={resume} course={course} />}
      {webinar && <NextWebinar webinar={webinar} />}
      {renewal.progress && (
        <Renewal status={renewal}>
          <Link to="/cpd">My CPD record</Link>
        </Renewal>
      )}
    </div>
  );
}
