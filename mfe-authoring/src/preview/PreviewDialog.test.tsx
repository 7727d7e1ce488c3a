import { screen } from '@testing-library/react';
import { readCurriculum } from '@vetportal/contract/authoring-curriculum';
import { readQuiz } from '@vetportal/contract/authoring-quiz';
import { renderInHost } from '@vetportal/module-kit/testing';
import { chapter, course, question, quiz } from '../testing/sample-course';
import PreviewDialog from './PreviewDialog';

const getLessonRow = (name: string) =>
  screen.getByText(name, { selector: 'strong' }).closest('button');

test('chapters unlock in order, skipping an empty one, and a quiz cannot be submitted', async () => {
  const { user } = renderInHost(<PreviewDialog course={course} onClose={() => undefined} />, {
    answers: [
      [readCurriculum, [chapter(1, quiz(10)), chapter(2), chapter(3, quiz(11))]],
      [readQuiz, [question]],
    ],
  });
  const first = await screen.findByText('Test 10');
  expect(screen.queryByText('Part 2')).not.toBeInTheDocument();
  expect(getLessonRow('Test 11')).toBeDisabled();

  await user.click(first);
  await user.click(await screen.findByLabelText('PCV'));

  screen.getByText('Questions answered - 1/1');
  expect(screen.getByText('Submit the quiz').closest('button')).toBeDisabled();
  expect(getLessonRow('Test 11')).toBeEnabled();
});
