import type { Country } from '@vetportal/contract/countries';
import { visitorHome } from '@vetportal/contract/home';
import { homeCards } from '@vetportal/contract/slots';
import { Slot, useAnswer, useHost } from '@vetportal/module-kit';
import { useIsHydrated, When } from '@vetportal/module-kit/prerender';
import { Link } from '@vetportal/module-kit/router';
import { CardSkeletons } from '@vetportal/shared-ui/list';
import { Answered } from '@vetportal/shared-ui/page';
import { BookOpenText, Check, GraduationCap, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { Carousel, CarouselSkeleton } from './Carousel';
import { LatestArticles, PopularCourses } from './ContentSections';
import { toSlides, linkDirectly, linkViaLogin } from './slides';
import styles from './VisitorHome.module.css';
import { WebinarsSlot } from './WebinarsSlot';

const countryNames: Record<Country, string> = { India: 'India', Philippines: 'the Philippines' };

const features = [
  {
    icon: GraduationCap,
    title: 'Curated courses',
    text: 'Short lessons that fit between one patient and the next.',
  },
  {
    icon: Presentation,
    title: 'Webinars',
    text: 'Join specialists live, or watch the recording later.',
  },
  {
    icon: BookOpenText,
    title: 'Latest research papers',
    text: 'Papers, guidelines and cases, searchable word by word.',
  },
];

const steps = [
  {
    title: 'Sign up',
    text: 'Confirm your e-mail address and tell us where you practise or study.',
  },
  { title: 'Get approved', text: 'An admin checks each profile, so you learn among colleagues.' },
  { title: 'Earn certificates', text: 'Finish a course or attend a webinar, and keep the record.' },
];

export default function VisitorHome(): ReactNode {
  const { login, publicPages } = useHost();
  const home = useAnswer(visitorHome);
  const linkTo = publicPages ? linkDirectly : linkViaLogin;
  // The HTML has only the first slide.
  const slideCount = useIsHydrated() ? undefined : 1;

  return (
    <>
      <div className={styles.hero}>
        <div className={styles.heroContent}>
          <div className={styles.heroText}>
            <h1>
              Continuing education for vets in <em>{countryNames[login.country]}</em>
            </h1>
            <p>
              Practical courses, live webinars and a searchable library, for the clinic, the farm
              and the classroom.
            </p>
            <div className={styles.buttons}>
              <Link to="/signup" className={styles.main}>
                Create your account
              </Link>
              <Link to={linkTo('/courses')}>Browse courses</Link>
            </div>
            <ul>
              {['Made for your phone', 'Certificates anyone can verify'].map((benefit) => (
                <li key={benefit}>
                  <Check size={16} /> {benefit}
                </li>
              ))}
            </ul>
          </div>
          {home.isPending ? (
            <CarouselSkeleton />
          ) : (
            <When
              value={home.data?.popular_courses}
              otherwise={<Carousel slides={toSlides([], linkTo)} />}
            >
              {(popular) => <Carousel slides={toSlides(popular.slice(0, slideCount), linkTo)} />}
            </When>
          )}
        </div>
      </div>

      <div className={styles.content}>
        <ul className={styles.features}>
          {features.map(({ icon: Icon, title, text }) => (
            <li key={title}>
              <span>
                <Icon size={24} strokeWidth={1.75} />
              </span>
              <h2>{title}</h2>
              <p>{text}</p>
            </li>
          ))}
        </ul>

        <Slot slot={homeCards} params={{}} />

        <Answered query={home} skeleton={<CardSkeletons count={3} />}>
          {(content) => (
            <>
              <LatestArticles home={content} linkTo={linkTo} />
              <PopularCourses home={content} linkTo={linkTo} />
              <WebinarsSlot layout="row" linkTo={linkTo} />
            </>
          )}
        </Answered>

        <section className={styles.joining}>
          <h2>How to join</h2>
          <ol>
            {steps.map(({ title, text }) => (
              <li key={title}>
                <h3>{title}</h3>
                <p>{text}</p>
              </li>
            ))}
          </ol>
          <div className={styles.buttons}>
            <Link to="/signup" className={styles.main}>
              Get started
            </Link>
          </div>
        </section>
      </div>
    </>
  );
}
