import { vetHome } from '@vetportal/contract/home';
import { completeLesson, exploreCourses, viewCourse } from '@vetportal/contract/learning';
import autocannon from 'autocannon';
import { vetToken } from '@vetportal/test-support/seeds/seed-sql';
import type { Server } from './harness';
import { buildRequest, type Request } from './requests';

/** A vet, a course that they are enrolled in, and their next lesson, which is not a quiz. */
export interface VetProgress {
  vet: number;
  course_id: number;
  lesson_id: number;
}

export const vetProgressSql = (vets: number): string => `
  select distinct on (account_id) account_id as vet, course_id, max(lesson_id) + 1 as lesson_id
  from enrolments join completions on enrolment_id = id where finished_at is null
  group by id order by account_id, id limit ${vets}`;

export const busyCalls: Record<string, (progress: VetProgress) => Request> = {
  'Course list': ({ vet }) => buildRequest(exploreCourses, vetToken(vet), { body: {} }),
  'Course view': ({ vet, course_id }) =>
    buildRequest(viewCourse, vetToken(vet), { body: { course_id } }),
  Home: ({ vet }) => buildRequest(vetHome, vetToken(vet)),
  'Lesson completion': ({ vet, ...body }) => buildRequest(completeLesson, vetToken(vet), { body }),
};

const connections = 10;

/** Sends each of `requests` once, ten at a time, and returns the requests per second. */
export function measureThroughput({ port }: Server, requests: Request[]): Promise<number> {
  let [sent, start, end] = [0, 0, 0];
  const next = (defaults: object) => ({ ...defaults, ...requests[sent++] });
  return new Promise((resolve, reject) => {
    const options = { connections, amount: requests.length, sampleInt: 20 };
    const url = `http://127.0.0.1:${port}`;
    start = performance.now();
    autocannon(
      { url, ...options, requests: [{ setupRequest: next }] },
      (error: Error | null, result) => {
        if (error) reject(error);
        else if (result['2xx'] === requests.length)
          resolve((1000 * requests.length) / (end - start));
        else
          reject(
            new Error(`${requests[0]?.path}: ${result['2xx']} of ${requests.length} succeeded.`),
          );
      },
    ).on('response', () => (end = performance.now()));
  });
}
