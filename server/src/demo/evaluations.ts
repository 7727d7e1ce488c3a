import * as calls from '@vetportal/contract/evaluations';
import { readVetWebinar } from '@vetportal/contract/webinars';
import type { DemoContext } from './context';
import type { DemoVet } from './people';

const scores = [5, 4, 5, 3, 4, 5, 4, 2, 5, 4, 5];

const comments = [
  'Clear and practical. I used it in the clinic the same week.',
  '',
  'More worked cases, please, and fewer definitions.',
  '',
  'A one-page summary to keep on my phone would help.',
  'Good pace, and realistic about what a small practice can afford.',
  '',
  'The pictures were hard to read on a phone.',
  'I would like a second part, on talking to owners about cost.',
  '',
  'A useful refresher. I have shared my notes with our interns.',
];

/** Answers that differ from vet to vet, and are the same in every demo. */
function createAnswers(seed: number, { speakers }: calls.EvaluationForm): calls.EvaluationAnswers {
  const getScore = (offset: number) => scores[(seed + offset) % scores.length] ?? 5;
  return {
    overall: getScore(0),
    learning: getScore(1),
    usefulness: getScore(5),
    speakers: speakers.map((name, index) => ({ speaker_name: name, score: getScore(8 + index) })),
    comment: comments[seed % comments.length] ?? '',
  };
}

export async function evaluateCourse(
  { otherVets }: DemoContext,
  vet: DemoVet,
  course_id: number,
): Promise<void> {
  const form = await vet.call(calls.readCourseEvaluation, { body: { course_id } });
  const answers = createAnswers(otherVets.indexOf(vet) + course_id, form);
  await vet.call(calls.submitCourseEvaluation, { body: { ...answers, course_id } });
}

/** The vet whose login is printed is left out, so that they can try the form. */
export async function evaluateWebinar(
  { otherVets }: DemoContext,
  attendees: DemoVet[],
  webinar_id: number,
): Promise<void> {
  for (const [index, vet] of attendees.filter((each) => otherVets.includes(each)).entries()) {
    const body = { webinar_id };
    if ((await vet.call(readVetWebinar, { params: { id: webinar_id } })).attended === 'N') continue;
    const form = await vet.call(calls.readWebinarEvaluation, { body });
    await vet.call(calls.submitWebinarEvaluation, {
      body: { ...createAnswers(index + webinar_id, form), ...body },
    });
  }
}
