import type { CourseSummary } from '@vetportal/contract/course-card';

export interface Slide {
  eyebrow: string;
  title: string;
  description: string;
  image: string | null;
  to: string;
}

/** Turns the address of a page into the link to it, which for a visitor leads through the login. */
export type LinkTo = (address: string) => string;

export const directly: LinkTo = (address) => address;
export const throughLogin: LinkTo = (address) => `/login?next=${encodeURIComponent(address)}`;

const maxSlides = 4;

/** The most popular courses, or with none a slide that leads to the course list. */
export function slidesOf(popular: CourseSummary[], linkTo: LinkTo): Slide[] {
  const slides = popular.slice(0, maxSlides).map((course) => ({
    eyebrow: course.course_category,
    title: course.course_title,
    description: course.course_description,
    image: course.sas_image_path,
    to: linkTo(`/course/${course.course_id}`),
  }));
  const fallback = {
    eyebrow: 'Courses',
    title: 'Learn at your own pace',
    description: 'Short lessons in video, audio and text, with a certificate at the end.',
    image: null,
    to: linkTo('/courses'),
  };
  return slides.length > 0 ? slides : [fallback];
}
