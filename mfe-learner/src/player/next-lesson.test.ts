import { getNextLesson } from './next-lesson';

const lesson = (id, completion_status) => ({ course_level2_id: id, completion_status });
const getNextId = (chapters, id) => getNextLesson(chapters, id)?.course_level2_id;

test('the next lesson is the following one, even if it is done or in another chapter', () => {
  const chapters = [{ lessons: [lesson(1, true)] }, { lessons: [lesson(2, true), lesson(3)] }];
  expect(getNextId(chapters, 1)).toBe(2);
});

test('before a locked chapter, and at the end, it is the first unfinished one', () => {
  const open = { lessons: [lesson(1, false), lesson(2, true)] };
  const chapters = [open, { locked: true, lessons: [lesson(3, false)] }];
  expect(getNextId(chapters, 2)).toBe(1);
  expect(getNextId([open], 2)).toBe(1);
});

test('the next lesson is never the current one', () => {
  expect(getNextId([{ lessons: [lesson(1, true), lesson(2, false)] }], 2)).toBeUndefined();
});
