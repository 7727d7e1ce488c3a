import type { Input } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/learning';
import { idInPath, read } from '@vetportal/module-kit/reads';

export const toCourseInput = (courseId: number): Input<typeof calls.viewCourse> => ({
  body: { course_id: courseId },
});

export default () => [
  read(calls.describeCourse, toCourseInput(idInPath('id'))),
  read(calls.viewCourse, toCourseInput(idInPath('id'))),
];
