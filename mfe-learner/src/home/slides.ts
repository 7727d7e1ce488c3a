import type { CourseSummary } from '@vetportal/contract/course-card';
import { withNext } from '@vetportal/contract/portal-path';

export interface Slide {
  eyebrow: string;
  title: string;
  description: string;
  image: string | null;
  to: string;
}

/** Turns a page's path into a link target. Without public pages, a visitor's goes through the login page. */
export type LinkBuilder = (path: string) => string;

export const linkDirectly: LinkBuilder = (path) => path;
export const linkViaLogin: LinkBuilder = (path) => withNext('/login', path);

const maxSlides = 4;

/** A slide for each of the most popular courses. With none, one slide links to the course list. */
export function toSlides(popular: CourseSummary[], linkTo: LinkBuilder): Slide[] {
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
