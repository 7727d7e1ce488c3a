import { screen } from '@testing-library/react';
import { listModules, promoteModule } from '@vetportal/contract/releases';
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
