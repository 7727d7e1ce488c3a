import { fireEvent, screen, waitFor } from '@testing-library/react';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { object, string } from 'yup';
import {
  Form,
  PasswordField,
  SubmitButton,
  SubmitOrCancel,
  TextAreaField,
  TextField,
  useForm,
} from '.';
import { Dialog } from '../dialog';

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

test('a server error stays at its field until the value changes, and does not block a retry', async () => {
  let sent = 0;
  const rejectSubmit = () =>
    Promise.reject(createRequestError(400, 'No', { code: `Error ${++sent}` }));
  const { user } = renderInHost(<TwoFields onSubmit={rejectSubmit} />);
  const [code, note] = [screen.getByLabelText('Code'), screen.getByLabelText('Note')];

  await user.type(note, '{Enter}');
  await waitFor(() => expect(code).toHaveFocus());
  await user.type(note, 'a');
  expect(code).toHaveAccessibleDescription('Error 1');

  await user.keyboard('{Enter}');
  await screen.findByText('Error 2');
  await user.type(code, '2');
  expect(code).toBeValid();
});

function NoteDialog({ onClose, disposable }) {
  const form = useForm({
    schema: object({ note: string().max(5, 'Too long') }),
    initialValues: { note: '', story: '', password: '' },
    onSubmit: async () => onClose(),
  });
  return (
    <Dialog title="Add note" onClose={onClose}>
      <Form form={form} disposable={disposable}>
        <TextField name="note" label="Note" maxLength={5} />
        <TextAreaField name="story" label="Story" maxLength={5} />
        <PasswordField name="password" label="Password" />
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

function openNoteDialog(props = {}) {
  const guards = new Set();
  const closed = [];
  const block = (guard) => {
    guards.add(guard);
    return () => guards.delete(guard);
  };
  const { user } = renderInHost(<NoteDialog onClose={() => closed.push(true)} {...props} />, {
    host: { block },
  });
  const blocksNavigation = (to) => [...guards].some((guard) => guard({ pathname: '/' }, to));
  return { user, closed, blocksNavigation };
}

test.each([
  ['X', (user) => user.click(screen.getAllByLabelText('Close')[0])],
  ['Cancel', (user) => user.click(screen.getByText('Cancel'))],
  ['Escape', () => fireEvent.keyDown(window, { key: 'Escape' })],
])('%s asks before discarding what was typed in a dialog', async (_, close) => {
  const { user, closed } = openNoteDialog();
  await user.type(screen.getByLabelText('Note'), 'Hi');
  await close(user);
  await user.click(await screen.findByText('No'));
  expect(screen.getByLabelText('Note')).toHaveValue('Hi');
  expect(closed).toEqual([]);

  await user.click(screen.getByText('Cancel'));
  await user.click(await screen.findByText('Yes'));
  expect(closed).toEqual([true]);
});

test('Back and closing the tab ask for confirmation once something is typed in a dialog', async () => {
  const { user, blocksNavigation } = openNoteDialog();
  expect(blocksNavigation(null)).toBe(false);
  await user.type(screen.getByLabelText('Note'), 'Hi');
  expect([blocksNavigation(null), blocksNavigation({ pathname: '/' })]).toEqual([true, true]);
});

test.each([
  ['Password', {}],
  ['Note', { disposable: true }],
])('a password or a filter is discarded without confirmation (%s)', async (label, props) => {
  const { user, closed, blocksNavigation } = openNoteDialog(props);
  await user.type(screen.getByLabelText(label), 'Hi');
  expect(blocksNavigation(null)).toBe(false);
  await user.click(screen.getByText('Cancel'));
  expect(closed).toEqual([true]);
});

test.each([
  ['Note', 'Too long'],
  ['Story', 'Story can have at most 5 characters'],
])('text pasted past the limit of %s stays, with an immediate error', async (label, message) => {
  const { user } = openNoteDialog();
  await user.click(screen.getByLabelText(label));
  await user.paste('Seven up');
  expect(screen.getByLabelText(label)).toHaveValue('Seven up');
  await waitFor(() => expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message));
});
