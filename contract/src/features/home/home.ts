import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { courseCard, outlineLessonFields } from '../courses/course-card';
import { renewalStatus } from '../cpd/progress';
import { listOf, numeric } from '../../http/fields';
import { articleSummary } from '../library/library';
import { webinarSummary } from '../webinars/webinars';

const home = object({
  /** Courses in progress, most recently studied first. Empty for a visitor. */
  course_details: listOf(courseCard),
  /** Most enrolments first. */
  popular_courses: listOf(courseCard),
  learning_content_details: listOf(articleSummary),
  webinar_details: listOf(webinarSummary),
});

/** What a home page shows. It includes pictures, but no other file and no meeting link. */
export type Home = InferType<typeof home>;

export const visitorHome = defineCall({
  method: 'GET',
  path: '/api/vetQueries/logout/homepage/',
  kind: 'query',
  audience: 'public',
  summary: "What is offered in the host's country",
  response: home,
});

const resume = object({ course_id: numeric(), ...outlineLessonFields, position: numeric() });

/** The lesson with which a vet goes on. Its course is in `course_details`. */
export type Resume = InferType<typeof resume>;

export const vetHome = defineCall({
  method: 'GET',
  path: '/api/vetQueries/login/homepage/',
  kind: 'query',
  audience: 'vet',
  summary: "The vet's unfinished courses and CPD progress, and what is offered in their country",
  response: home.shape({
    renewal: renewalStatus.defined(),
    resume: resume.nullable().defined(),
    finished_courses: numeric(),
  }),
});
