import { screen, waitFor } from '@testing-library/react';
import { defineSlot } from '@vetportal/contract/slots';
import { defineExtension, defineModule, Slot, useLogin } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { renderInHost } from '@vetportal/module-kit/testing';
import { useState } from 'react';
import { createHostSlots } from './host-slots';
import { reportFailure } from './report-failure';

// Only the download and the report are replaced: a release here carries its own module.
jest.mock('./load-module', () => ({
  loadExtension: (release, name) => release.module.loadExtension(name),
}));
jest.mock('./report-failure');

const slot = defineSlot({ name: 'notes.cards', version: 2 });

function createRelease(name, version, Component, options = {}, extended = slot) {
  const extension = defineExtension(extended, {
    name: 'card',
    audience: ['vet', 'admin'],
    order: 50,
    component: async () => ({ default: await Component }),
    ...options,
  });
  const module = defineModule({ routes: [], extensions: [extension] });
  return { name, version, extensions: [extension], module };
}

function Owner() {
  const [count, setCount] = useState(1);
  return (
    <>
      <button onClick={() => setCount(count + 1)}>Count</button>
      <Slot slot={slot} params={{ count }} />
    </>
  );
}

const renderOwner = (entries) =>
  renderInHost(<Owner />, {
    host: { slots: createHostSlots(entries, { bucket: 0, audience: 'vet' }) },
  });
const Working = ({ count }) => <Link to="/doses">{`${useLogin().account.name} ${count}`}</Link>;
const Broken = () => {
  throw new TypeError('Broken card');
};
const getBox = (id) => document.querySelector(`[data-extension="${id}"]`);

beforeEach(() => {
  jest.mocked(reportFailure).mockClear();
  // Each extension renders in its own root, outside `act`, and React logs every crash.
  jest.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => jest.restoreAllMocks());

test('a slot lists its extensions by version, audience, permission, rollout and order', () => {
  const entries = [
    { live: createRelease('late', '1.0.0', Working, { order: 90 }) },
    { live: createRelease('old', '1.0.0', Working, {}, { ...slot, version: 1 }) },
    { live: createRelease('vets', '1.0.0', Working, { audience: ['vet'] }) },
    { live: createRelease('master', '1.0.0', Working, { permission: 'settings.manage' }) },
    { staged: { release: createRelease('new', '1.0.0', Working, { order: 1 }), percent: 10 } },
  ];
  const listIds = (viewer) =>
    createHostSlots(entries, viewer)
      .list(slot)
      .map(({ id }) => id);

  expect(listIds({ bucket: 10, audience: 'vet' })).toEqual([
    'vets.card',
    'master.card',
    'late.card',
  ]);
  expect(listIds({ bucket: 9, audience: 'admin', permissions: [] })).toEqual([
    'new.card',
    'late.card',
  ]);
  expect(listIds({ bucket: 0, audience: 'visitor' })).toEqual([]);
});

test("an extension follows its parameters, and uses the kit's hooks and links", async () => {
  const { user, getUrl } = renderOwner([{ live: createRelease('doses', '1.0.0', Working) }]);
  await screen.findByText('Test Vet 1');
  await user.click(screen.getByText('Count'));
  await user.click(await screen.findByText('Test Vet 2'));
  expect(getUrl()).toBe('/doses');
});

test('a crash is counted for its own release, and the release before takes its place', async () => {
  const live = createRelease('doses', '1.1.0', Broken);
  renderOwner([{ live, previous: createRelease('doses', '1.0.0', Working) }]);
  await screen.findByText('Test Vet 1');
  expect(jest.mocked(reportFailure).mock.calls).toEqual([[live, new TypeError('Broken card')]]);
});

test('a broken and a stalled extension keep their boxes, and the rest of the page works', async () => {
  let isBroken = true;
  const Flaky = () => (isBroken ? <Broken /> : 'Mended');
  const { user } = renderOwner([
    { live: createRelease('stalled', '1.0.0', new Promise(() => {}), { height: 120 }) },
    { live: createRelease('flaky', '1.0.0', Flaky) },
    { live: createRelease('doses', '1.0.0', Working) },
  ]);
  await screen.findByText(/This part could not be shown/);
  await user.click(screen.getByText('Count'));
  await screen.findByText('Test Vet 2');
  expect(getBox('stalled.card').dataset.state).toBe('loading');
  expect(getBox('stalled.card').style.getPropertyValue('--extension-height')).toBe('120px');
  expect(getBox('flaky.card').style.getPropertyValue('--extension-height')).toBe('200px');

  isBroken = false;
  await user.click(screen.getByText('Retry'));
  await waitFor(() => expect(getBox('flaky.card')).toHaveTextContent('Mended'));
});
