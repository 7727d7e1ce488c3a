import { screen, waitFor } from '@testing-library/react';
import { defineCall } from '@vetportal/contract/call';
import { useAction, useAnswer, useQueryClient } from '@vetportal/module-kit';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { object, string } from 'yup';
import { Form, SubmitButton, TextField, useEditForm } from '.';

const call = { path: '/api/test/note/', audience: 'admin', summary: 'A note' };
const readNote = defineCall({ ...call, kind: 'query', method: 'GET' });
const editNote = defineCall({ ...call, kind: 'mutation', method: 'POST' });

function NoteForm({ note, sharesRevision }) {
  const edit = useAction(editNote, { inlineFailure: true });
  const form = useEditForm({
    schema: object({ title: string().trim(), text: string().trim() }),
    saved: note,
    toValues: ({ title, text }) => ({ title, text }),
    describe: ({ title, text }) => ({ Title: title, Text: text }),
    sharesRevision,
    onSubmit: (fields, { revision }) => edit.mutateAsync({ body: { ...fields, revision } }),
  });
  return (
    <Form form={form}>
      <TextField name="title" label="Title" />
      <TextField name="text" label="Text" />
      <SubmitButton>{form.dirty ? 'Save' : 'Saved'}</SubmitButton>
    </Form>
  );
}

function NotePage(props) {
  const { data } = useAnswer(readNote);
  const cache = useQueryClient();
  return (
    <>
      <button onClick={() => cache.invalidateQueries()}>Refetch</button>
      <p>Revision {data?.revision}</p>
      {data && <NoteForm note={data} {...props} />}
    </>
  );
}

async function openNote(props = {}) {
  const server = {
    note: { title: 'Old', text: 'Old', revision: 1 },
    sent: [],
    dropResponse: false,
  };
  const save = (fields) => {
    server.note = { ...server.note, ...fields, revision: server.note.revision + 1 };
  };
  function edit({ body }) {
    const isRetry = JSON.stringify(body) === JSON.stringify(server.sent.at(-1));
    server.sent.push(body);
    if (isRetry) return {};
    if (body.revision !== server.note.revision) {
      throw createRequestError(409, 'Changed', { revision: 'Changed' }, 'revision_conflict');
    }
    save(body);
    if (server.dropResponse) throw createRequestError(0, 'No connection');
    return {};
  }
  const { user } = renderInHost(<NotePage {...props} />, {
    answers: [
      [readNote, () => server.note],
      [editNote, edit],
    ],
  });
  await screen.findByLabelText('Title');
  async function refetch() {
    await user.click(screen.getByText('Refetch'));
    await screen.findByText(`Revision ${server.note.revision}`);
  }
  const type = (label, text) => user.type(screen.getByLabelText(label), text);
  const submit = () => user.click(screen.getByText('Save'));
  return { server, saveAsOther: save, refetch, type, submit };
}

const getFieldValues = () => ['Title', 'Text'].map((label) => screen.getByLabelText(label).value);
const getListedChanges = () => screen.getAllByRole('listitem').map((item) => item.textContent);

test('an untouched form takes the newer values and their revision, without a notice', async () => {
  const { server, saveAsOther, refetch, type, submit } = await openNote();
  saveAsOther({ title: 'Theirs' });
  await refetch();
  expect(getFieldValues()).toEqual(['Theirs', 'Old']);
  expect(screen.queryByRole('alert')).toBeNull();

  await type('Text', '!');
  await submit();
  await screen.findByText('Saved');
  expect(server.sent).toEqual([{ title: 'Theirs', text: 'Old!', revision: 2 }]);
});

test('after a 409 the typed text stays, the other changes are listed, and the next save succeeds', async () => {
  const { server, saveAsOther, type, submit } = await openNote();
  await type('Title', ' mine');
  saveAsOther({ title: 'Theirs', text: 'Their text' });
  await submit();
  await waitFor(() => expect(getListedChanges()).toEqual(['Title: Theirs', 'Text: Their text']));
  expect(getFieldValues()).toEqual(['Old mine', 'Their text']);
  expect(server.note.title).toBe('Theirs');

  await submit();
  await screen.findByText('Saved');
  expect(server.note).toEqual({ title: 'Old mine', text: 'Their text', revision: 3 });
  expect(screen.queryByRole('alert')).toBeNull();
});

test('changes from several refetches accumulate in the notice', async () => {
  const { saveAsOther, refetch, type } = await openNote();
  await type('Title', ' mine');
  saveAsOther({ text: '' });
  await refetch();
  saveAsOther({ title: 'Theirs' });
  await refetch();
  expect(getListedChanges()).toEqual(['Title: Theirs', 'Text: Empty']);
  expect(getFieldValues()).toEqual(['Old mine', '']);
});

test("the user's own saves do not count as conflicts", async () => {
  const { server, type, submit } = await openNote();
  for (const revision of [2, 3]) {
    await type('Title', '!');
    await submit();
    await screen.findByText(`Revision ${revision}`);
    await screen.findByText('Saved');
    expect(screen.queryByRole('alert')).toBeNull();
  }
  expect(server.sent.map(({ revision }) => revision)).toEqual([1, 2]);
});

test('after a lost response the retry is the same request, even after a refetch', async () => {
  const { server, refetch, type, submit } = await openNote();
  server.dropResponse = true;
  await type('Title', '!');
  await submit();
  await screen.findByText('No connection');
  await refetch();
  await submit();
  await screen.findByText('Saved');
  expect(server.sent[1]).toEqual(server.sent[0]);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a save whose response was lost does not conflict with what is typed after it', async () => {
  const { server, refetch, type, submit } = await openNote();
  server.dropResponse = true;
  await type('Title', '!');
  await submit();
  await screen.findByText('No connection');
  await type('Title', '?');
  await refetch();
  expect(getFieldValues()).toEqual(['Old!?', 'Old']);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a change elsewhere under a shared revision does not stop the save', async () => {
  const { server, saveAsOther, type, submit } = await openNote({ sharesRevision: true });
  await type('Title', '!');
  saveAsOther({});
  await submit();
  await screen.findByText('Saved');
  expect(server.note).toEqual({ title: 'Old!', text: 'Old', revision: 3 });
});
