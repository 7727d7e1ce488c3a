import { screen, waitFor } from '@testing-library/react';
import { importQuiz } from '@vetportal/contract/quiz-import';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { ImportQuizDialog } from '.';

const questions = [
  {
    question: 'Largest stomach?',
    quiz_options: [
      { answer_option: 'Rumen', correct_option: true },
      { answer_option: 'Omasum', correct_option: false },
    ],
  },
];
const problems = [{ line: 13, message: 'This question has no answer.' }];

async function chooseFile(response, onImport = jest.fn()) {
  const onClose = jest.fn();
  const { user } = renderInHost(<ImportQuizDialog onImport={onImport} onClose={onClose} />, {
    answers: [[importQuiz, response]],
  });
  await user.upload(screen.getByLabelText('Quiz file'), new File(['quiz'], 'quiz.txt'));
  return { user, onImport, onClose };
}

test("it previews the questions and each problem's line, and imports only on confirmation", async () => {
  const { user, onImport, onClose } = await chooseFile({ questions, problems });
  expect((await screen.findByText('Line 13')).parentElement).toHaveTextContent('has no answer');
  expect(screen.getByText('Rumen')).toContainElement(screen.getByLabelText('Correct'));
  expect(onImport).not.toHaveBeenCalled();

  await user.click(screen.getByText('Import 1 question'));
  expect(onImport).toHaveBeenCalledWith(questions);
  await waitFor(() => expect(onClose).toHaveBeenCalled());
});

test('a rejected file shows the reason, and there is nothing to import', async () => {
  await chooseFile(() => Promise.reject(createRequestError(415, 'This is an Office file.')));
  expect(await screen.findByRole('alert')).toHaveTextContent('This is an Office file.');
  expect(screen.getByText('Import').closest('button')).toBeDisabled();
});

test('if the questions cannot be added, the preview stays with the reason', async () => {
  const rejectAsFull = () => Promise.reject(new Error('A quiz can have at most 500 questions'));
  const { user, onClose } = await chooseFile({ questions, problems }, rejectAsFull);
  await user.click(await screen.findByText('Import 1 question'));
  expect(await screen.findByRole('alert')).toHaveTextContent('at most 500');
  expect(screen.getByText('Largest stomach?')).toBeInTheDocument();
  expect(onClose).not.toHaveBeenCalled();
});
