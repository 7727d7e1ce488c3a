import axios from 'axios';
import { useAlerts } from '../alerts/alert-store';
import { createRequestError, noConnectionMessage } from '../api/request';
import { embeddedRegistry } from '../modules/registry';
import { getFailureCause } from './causes';
import { handleUncaught } from './reporter';
import { findModule, listFrames } from './stacks';

const { origin } = location;
const [notes, cards, shell] = ['notes/7.ab.js', 'cards/1.cd.js', 'shell/main.ef.js'].map(
  (file) => `${origin}/assets/${file}`,
);
const createError = (stack, message = 'x') => Object.assign(new TypeError(message), { stack });

test.each([
  ['network', { name: 'ChunkLoadError', type: 'error' }],
  ['network', { name: 'ChunkLoadError', type: 'timeout' }],
  [
    'network',
    new Error('Failed to load script resources. #RUNTIME-008 ScriptNetworkError: Failed'),
  ],
  ['network', { status: 0 }],
  ['network', new TypeError('Load failed')],
  ['network', new DOMException('Cancelled', 'AbortError')],
  ['code', { name: 'ChunkLoadError', type: 'missing' }],
  ['code', new Error('Failed to load script resources. #RUNTIME-008 ScriptExecutionError: x')],
  ['code', new TypeError('timeout is not a function')],
  ['code', null],
])('the cause is %s for %p', (cause, error) => {
  expect(getFailureCause(error)).toBe(cause);
});

test.each([
  [
    'Chrome',
    `TypeError: x\n    at Array.map (<anonymous>)\n    at onClick (${notes}:1:52)\n    at ${shell}:2:9`,
  ],
  ['Chrome, in async code', `TypeError: x\n    at async ${notes}:1:52`],
  ['Firefox', `onClick/<@${notes}:1:52\nEventListener.handleEvent*a@${shell}:2:9\n`],
  ['Safari', `map@[native code]\n@${notes}:1:52\nglobal code@${shell}:2:9`],
])('a stack from %s gives the module, file, line and column', (_, stack) => {
  expect(listFrames(createError(stack), origin)[0]).toEqual({
    module: 'notes',
    file: '7.ab.js',
    line: 1,
    column: 52,
  });
});

test.each([
  ['notes', [shell, notes, shell]],
  ['cards', [cards, notes]],
  ['notes', [notes, 'chrome-extension://abc/wrap.js']],
  [null, [shell]],
  [null, ['chrome-extension://abc/inject.js', notes]],
  [null, ['moz-extension://abc/inject.js', notes]],
  [null, ['webkit-masked-url://hidden/', notes]],
  [null, [`${origin}.example.org/assets/notes/7.ab.js`]],
])('%s is to blame for %p', (module, files) => {
  const chrome = ['TypeError: x', ...files.map((file) => `    at f (${file}:1:2)`)].join('\n');
  const firefox = files.map((file) => `f@${file}:1:2`).join('\n');
  for (const stack of [chrome, firefox])
    expect(findModule(listFrames(createError(stack), origin))).toBe(module);
});

test('a message that quotes a stack does not move the blame', () => {
  const message = `failed\n    at f (${cards}:1:2)`;
  const error = createError(`TypeError: ${message}\n    at g (${notes}:1:2)`, message);
  expect(findModule(listFrames(error, origin))).toBe('notes');
});

describe('an uncaught error', () => {
  const release = { name: 'notes', version: '1.1.0', routes: [{ path: '/notes/:id' }] };
  const context = { pathname: '/notes/7', releases: [release], place: '' };

  async function raise(errors, followsPress = false) {
    embeddedRegistry.shell = '1.0.0';
    const request = jest.spyOn(axios, 'request').mockReset().mockResolvedValue({ data: null });
    const alerts = [];
    for (const error of errors) {
      useAlerts.setState({ alerts: [] });
      await handleUncaught(error, { ...context, followsPress });
      alerts.push(...useAlerts.getState().alerts.map(({ message }) => message));
    }
    return { alerts, reports: request.mock.calls.flatMap(([{ data }]) => data ?? []) };
  }

  test('of a module is shown once, and reported with its route a limited number of times', async () => {
    const { alerts, reports } = await raise(
      Array.from({ length: 30 }, () => createError(`f@${notes}:1:52`)),
    );
    expect(alerts).toEqual([expect.stringContaining('Something went wrong')]);
    expect(reports).toHaveLength(10);
    expect(reports[0]).toMatchObject({
      version: '1.1.0',
      cause: 'code',
      message: 'TypeError: x',
      page: '/notes/:id',
      frames: [{ file: '7.ab.js', line: 1, column: 52 }],
    });
  });

  test('is shown again when the user presses again', async () => {
    const errors = [1, 2].map(() => createError(`f@${notes}:1:99`));
    const { alerts } = await raise(errors, true);
    expect(alerts).toHaveLength(2);
  });

  test('of a request is shown, and not reported', async () => {
    const errors = [
      createRequestError(409, { message: 'Taken.' }),
      createRequestError(0),
      new DOMException('Cancelled', 'AbortError'),
    ];
    expect(await raise(errors)).toEqual({
      alerts: ['Taken.', noConnectionMessage, 'That was cancelled before it finished.'],
      reports: [],
    });
  });

  test('of the shell or a browser extension is neither', async () => {
    const errors = [
      createError(`f@${shell}:1:2`),
      createError('f@moz-extension://a/b.js:1:2'),
      undefined,
    ];
    expect(await raise(errors)).toEqual({ alerts: [], reports: [] });
  });
});
