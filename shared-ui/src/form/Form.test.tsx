import { screen, waitFor } from '@testing-library/react';
import { refusal, renderInHost } from '@vetportal/module-kit/testing';
import { object, string } from 'yup';
import { Form, SubmitButton, TextField, useForm } from '.';

function TwoFields({ onSubmit }) {
  const schema = object({ code: string(), note: string() });
  const form = useForm({ schema, initialValues: { code: '1', note: '' }, onSubmit });
  return (
    <Form form={form}>
      <TextField name="code" label="Code" />
      <TextField name="note" label="Note" />
      <SubmitButton>Send</SubmitButton>
    </Form>
  );
}

test("the server's message stays at its field until that changes, and does not stop a retry", async () => {
  let sent = 0;
  const refuse = () => Promise.reject(refusal(400, 'No', { code: `Refusal ${++sent}` }));
  const { user } = renderInHost(<TwoFields onSubmit={refuse} />);
  const [code, note] = [screen.getByLabelText('Code'), screen.getByLabelText('Note')];

  await user.type(note, '{Enter}');
  await waitFor(() => expect(code).toHaveFocus());
  await user.type(note, 'a');
  expect(code).toHaveAccessibleDescription('Refusal 1');

  await user.keyboard('{Enter}');
  await screen.findByText('Refusal 2');
  await user.type(code, '2');
  expect(code).toBeValid();
});
