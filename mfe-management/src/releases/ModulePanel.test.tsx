import { screen } from '@testing-library/react';
import { listModules, promoteModule, rollBackModule } from '@vetportal/contract/releases';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { ModulePanel } from './ModulePanel';

test('promoting from a stale screen shows the newer release, and a second Yes promotes that one', async () => {
  const initialStatus = {
    name: 'notes',
    revision: 2,
    live: '1.0.0',
    staged: '1.1.0',
    percent: 5,
    releases: [],
  };
  const promote = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(409, 'Changed', {}, 'revision_conflict'))
    .mockResolvedValue({ message: 'Done' });
  const { user } = renderInHost(<ModulePanel status={initialStatus} />, {
    answers: [
      [promoteModule, promote],
      [listModules, [{ ...initialStatus, revision: 3, staged: '1.2.0' }]],
    ],
  });
  await user.click(screen.getByText('Promote'));
  await user.click(screen.getByText('Yes'));
  await screen.findByText('Everyone will get 1.2.0.');
  await user.click(screen.getByText('Yes'));
  expect(promote.mock.calls.map(([{ body }]) => body.revision)).toEqual([2, 3]);
});

test('rolling back past a release that forbids it needs a tick as well as Yes', async () => {
  const published_at = '2026-01-01T00:00:00Z';
  const releases = [
    { version: '1.1.0', state: 'live', no_fallback: true, published_at },
    { version: '1.0.0', state: 'previous', published_at },
  ];
  const rollBack = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(409, 'Forbids', {}, 'fallback_forbidden'))
    .mockResolvedValue({ message: 'Done' });
  const { user } = renderInHost(<ModulePanel status={{ name: 'notes', revision: 2, releases }} />, {
    answers: [[rollBackModule, rollBack]],
  });
  await user.click(screen.getByText('Roll back to this'));
  await user.click(screen.getByText('Yes'));
  await user.click(await screen.findByText('Roll back anyway'));
  await user.click(screen.getByText('Yes'));
  expect(rollBack.mock.calls.map(([{ body }]) => [body.to_version, body.confirm])).toEqual([
    ['1.0.0', false],
    ['1.0.0', true],
  ]);
});
