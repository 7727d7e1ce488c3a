import { fireEvent, screen, waitFor } from '@testing-library/react';
import { defineCall } from '@vetportal/contract/call';
import { MB } from '@vetportal/contract/limits';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { mixed, object } from 'yup';
import { FileDrop, FileField, UploadProgress, useUploadAction } from '.';
import { Form, SubmitButton, useForm } from '../form';

const saveCover = defineCall({
  method: 'POST',
  path: '/api/test/cover/',
  audience: 'admin',
  summary: 'Save a cover',
  files: { cover: ['image'] },
});

function CoverForm({ existing }) {
  const save = useUploadAction(saveCover, { inlineFailure: true, success: 'Saved' });
  const form = useForm({
    schema: object({ cover: mixed().nullable() }),
    initialValues: { cover: null },
    onSubmit: (files) => save.mutateAsync({ files }),
  });
  return (
    <Form form={form}>
      <FileField name="cover" label="Cover" kinds={['image']} existing={existing} />
      <UploadProgress upload={save} />
      <SubmitButton>Save</SubmitButton>
    </Form>
  );
}

const createFile = (name, size = 10) =>
  Object.defineProperty(new File([], name), 'size', { value: size });
const drop = (...files) =>
  fireEvent.drop(screen.getByLabelText('Cover'), { dataTransfer: { files } });

// jsdom loads no pictures, so here every one fails to load.
beforeAll(() => {
  window.Image = class {
    set src(_url) {
      this.onerror();
    }
  };
});

test("a video is checked against this portal's own limit", () => {
  const props = { kinds: ['video'], value: null, onChange: () => undefined };
  renderInHost(<FileDrop aria-label="Cover" {...props} />, { host: { maxVideoBytes: 100 * MB } });
  drop(createFile('talk.mp4', 100 * MB + 1));
  expect(screen.getByText('MP4, MOV, WEBM up to 100 MB')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('File size limit exceeded.');
});

test.each([
  [[createFile('notes.docx')], 'Please upload image of accepted formats'],
  [[createFile('IMG_0042.HEIC', 2 * MB)], 'HEIC photos cannot be used.'],
  [[createFile('huge.png', 5 * MB + 1)], 'File size limit exceeded.'],
  [[createFile('empty.png', 0)], 'The file is empty.'],
  [[createFile('a.png'), createFile('b.png')], 'Please choose one file at a time.'],
])('an invalid drop is rejected, and the chosen file stays (%#)', async (files, message) => {
  renderInHost(<CoverForm />);
  drop(createFile('COW.JPG', MB));
  await screen.findByText('COW.JPG');
  drop(...files);
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(await screen.findByText('COW.JPG')).toBeVisible();
});

test('the stored picture shows until another is chosen, and again once that is removed', async () => {
  const { user } = renderInHost(<CoverForm existing="/files/old.jpg?signature=1" />);
  const preview = () => screen.getByAltText('Preview').getAttribute('src');
  expect(preview()).toBe('/files/old.jpg?signature=1');
  await user.upload(screen.getByLabelText('Cover'), createFile('new.png'));
  expect(preview()).toMatch(/^blob:/);
  await user.click(screen.getByRole('button', { name: 'Remove new.png' }));
  expect(preview()).toBe('/files/old.jpg?signature=1');
});

test("the call carries the upload's reference, and its validation error shows under the field", async () => {
  const rejectAsDamaged = () =>
    Promise.reject(createRequestError(400, 'Cut off', { cover: 'Cut off' }));
  const { user, requests } = renderInHost(<CoverForm />, {
    answers: [[saveCover, rejectAsDamaged]],
  });
  drop(createFile('cow.png'));
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await waitFor(() =>
    expect(screen.getByLabelText('Cover')).toHaveAccessibleDescription('Cut off'),
  );
  expect(requests[0].body.get('cover')).toBe('upload:cow.png');
});

test('an upload shows its progress, and cancelling it makes no call and keeps the file', async () => {
  const upload = (_file, _kind, { signal, onProgress }) =>
    new Promise((_, reject) => {
      onProgress(0.4);
      signal.addEventListener('abort', () => reject(new Error('The upload was cancelled.')));
    });
  const { user, requests } = renderInHost(<CoverForm />, { host: { upload } });
  drop(createFile('cow.png'));
  await user.click(screen.getByRole('button', { name: 'Save' }));
  expect(await screen.findByRole('progressbar')).toHaveAttribute('value', '40');
  expect(screen.getByText('Uploading. Please wait...')).toBeVisible();

  await user.click(screen.getByRole('button', { name: 'Cancel upload' }));
  await screen.findByText('The upload was cancelled.');
  expect(screen.queryByRole('progressbar')).toBeNull();
  expect(screen.getByText('cow.png')).toBeVisible();
  expect(requests).toEqual([]);
});

test('a double click on Save does not cancel the upload that it started', async () => {
  const signals = [];
  const upload = (_file, _kind, { signal }) => new Promise(() => signals.push(signal));
  const { user } = renderInHost(<CoverForm />, { host: { upload } });
  drop(createFile('cow.png'));
  await user.click(screen.getByText('Save'));
  fireEvent.click(await screen.findByText('Cancel upload'), { detail: 2 });
  expect(signals).toMatchObject([{ aborted: false }]);
});

test.each([
  [0, ['upload:1', 'upload:1']],
  [502, ['upload:1', 'upload:1']],
  [400, ['upload:1', 'upload:2']],
])('after status %i the two attempts reference the uploads %j', async (status, references) => {
  let uploads = 0;
  const { user, requests } = renderInHost(<CoverForm />, {
    answers: [
      [saveCover, () => Promise.reject(createRequestError(status, `Failure ${requests.length}`))],
    ],
    host: { upload: async () => `upload:${++uploads}` },
  });
  drop(createFile('cow.png'));
  for (const attempt of [1, 2]) {
    await user.click(screen.getByText('Save'));
    await screen.findByText(`Failure ${attempt}`);
  }
  expect(requests.map(({ body }) => body.get('cover'))).toEqual(references);
});
