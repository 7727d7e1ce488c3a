import { screen, waitFor, within } from '@testing-library/react';
import * as calls from '@vetportal/contract/management';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import PendingTab from './PendingTab';
import { RequestedChange } from './RequestedChange';
import VetsTab from './VetsTab';

const vet = (id, full_name) => ({
  ...Object.fromEntries(calls.sortableUserFields.map((field) => [field, ''])),
  id,
  revision: 1,
  full_name,
  email: `vet${id}@example.org`,
  clinic_name: 'Government Veterinary Hospital',
  date_added: '2026-01-05T10:00:00Z',
});
const pages = [[vet(1, 'Asha Rao'), vet(2, 'Venkatanarasimha Rajuvaripeta')], [vet(3, 'Ben Cruz')]];
const listUsersResponse = ({ url }) => ({ results: pages[url.endsWith('=2') ? 1 : 0], count: 11 });

function renderPendingTab(answers = [], at = '/?tab=pending') {
  const counts = { pending_users: 11, rejected_users: 0, changed_profiles: 0 };
  return renderInHost(<PendingTab />, {
    initialUrl: at,
    answers: [[calls.userFilters, counts], [calls.listUsers, listUsersResponse], ...answers],
  });
}

const getButton = (name) => screen.getByRole('button', { name });
const getLastBody = (requests, { path }) =>
  requests.findLast(({ url }) => url.startsWith(path)).body;

test('long text is truncated, and a heading sorts on the server and returns to the first page', async () => {
  const { user, requests, getUrl } = renderPendingTab([], '/?tab=pending&page=2');
  expect(await screen.findByText('Government Vete...')).toHaveAttribute(
    'title',
    'Government Veterinary Hospital',
  );

  await user.click(getButton('City'));
  await screen.findByText('Venkatanarasimha Raj...');
  await user.click(getButton('City'));

  expect(getUrl()).toBe('/?tab=pending&sort=-clinic_city');
  expect(getLastBody(requests, calls.listUsers)).toMatchObject({
    sort_by: 'clinic_city',
    descending: true,
  });
});

test('a selection spans pages, and a failed rejection keeps the selection and the reason', async () => {
  const decide = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(0, 'You are offline.'))
    .mockResolvedValue({ message: 'Selected users have been rejected' });
  const { user, requests, alerts } = renderPendingTab([[calls.decideRegistrations, decide]]);

  await user.click(await screen.findByLabelText('Select all'));
  await user.click(getButton('Page 2'));
  await user.click(await screen.findByLabelText('Select Ben Cruz'));
  expect(screen.getByText('Selected users: 3')).toBeVisible();

  await user.click(getButton('Reject Users'));
  const dialog = within(await screen.findByRole('dialog'));
  expect(dialog.getByText('Do you want to reject these 3 users?')).toBeInTheDocument();
  await user.type(dialog.getByLabelText('Reason (optional)'), 'No card');
  await user.click(dialog.getByText('No'));
  const discardPrompt = (await screen.findByText('Discard your unsaved changes?')).closest(
    '[role=dialog]',
  );
  await user.click(within(discardPrompt).getByText('No'));
  await user.click(dialog.getByText('Yes'));
  await dialog.findByText('You are offline.');
  await user.click(dialog.getByText('Yes'));

  await waitFor(() => expect(screen.queryByText(/Selected users:/)).toBeNull());
  expect(getLastBody(requests, calls.decideRegistrations)).toEqual({
    user_id: [1, 2, 3],
    revisions: [1, 1, 1],
    status: 'Reject',
    reason: 'No card',
  });
  expect(alerts).toMatchObject([{ message: 'Selected users have been rejected' }]);
});

test('a conflict shows the changed profile and keeps the reason, and a second Yes sends its revision', async () => {
  const decide = jest
    .fn()
    .mockRejectedValueOnce(
      createRequestError(409, 'Changed', { 'revisions[0]': '' }, 'revision_conflict'),
    )
    .mockResolvedValue({ message: 'Rejected' });
  const changedProfile = {
    ...vet(1, 'Asha Rao'),
    status: 'Pending',
    registration_number: 'X/9',
    revision: 2,
  };
  const { user, requests } = renderPendingTab([
    [calls.decideRegistrations, decide],
    [calls.readUser, changedProfile],
  ]);
  await user.click(await screen.findByLabelText('Select Asha Rao'));
  await user.click(screen.getByText('Reject Users'));
  await user.type(screen.getByLabelText('Reason (optional)'), 'No card');
  await user.click(screen.getByText('Yes'));

  const changes = await screen.findByLabelText('What has changed for Asha Rao');
  expect(changes.querySelector('tbody')).toHaveTextContent(/^Registration numberNoneX\/9$/);
  await user.click(screen.getByText('Yes'));
  expect(getLastBody(requests, calls.decideRegistrations)).toMatchObject({
    revisions: [2],
    reason: 'No card',
  });
});

test('a requested change of country shows every affected field, and is confirmed with its revision', async () => {
  const requested_change = {
    country: 'Philippines',
    phonewithcountrycode: '+639171234567',
    clinic_city: 'Cebu',
  };
  const profile = { ...vet(1, 'Asha Rao'), status: 'Vet', revision: 4, requested_change };
  let stored = profile;
  const { user, requests } = renderPendingTab([
    [calls.readUser, () => stored],
    [
      calls.decideChange,
      () => Promise.reject(createRequestError(409, 'Changed', {}, 'revision_conflict')),
    ],
  ]);
  await user.click(await screen.findByText('Asha Rao'));
  expect(await screen.findByLabelText('Requested change')).toHaveTextContent(
    /Philippines.*\+639171234567.*Cebu/,
  );
  stored = {
    ...profile,
    revision: 5,
    requested_change: { ...requested_change, clinic_city: 'Davao' },
  };
  await user.click(screen.getByText('Confirm change'));
  expect(getLastBody(requests, calls.decideChange)).toEqual({
    user_id: 1,
    status: 'Confirm',
    revision: 4,
  });
  expect(await screen.findByLabelText('What the vet has altered')).toHaveTextContent(
    /CityCebuDavao$/,
  );
});

test('an admin of one country can decline a move to the other, but not confirm it', async () => {
  const requested_change = { country: 'Philippines' };
  const profile = { ...vet(1, 'Asha Rao'), status: 'Vet', country: 'India', requested_change };
  renderInHost(<RequestedChange profile={profile} />, {
    host: { login: { audience: 'admin', role: 'admin', adminCountries: ['India'] } },
  });
  expect(await screen.findByText(/Only an admin of both countries/)).toBeVisible();
  expect(getButton('Decline change')).toBeEnabled();
  expect(screen.queryByText('Confirm change')).toBeNull();
});

test('clearing the filters stays on the rejected users, who can be approved or deleted', async () => {
  const { user, getUrl } = renderPendingTab([], '/?status=Rejected&period=1+Month');
  await user.click(await screen.findByLabelText('Select Asha Rao'));
  await user.click(getButton(/^Filters/));
  await user.click(await screen.findByText('Reset filters'));

  expect(getUrl()).toBe('/?status=Rejected');
  const buttons = within(screen.getByRole('group', { name: 'Selection' })).getAllByRole('button');
  expect(buttons.map((each) => each.textContent)).toEqual([
    'Approve Selection',
    'Clear Selection',
    'Delete',
  ]);
});

test('a selection goes on without a user whom another admin has deleted', async () => {
  const decide = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(404, 'Gone.', { 'user_id[0]': 'has been deleted' }))
    .mockResolvedValue({ message: 'Approved' });
  const { user, requests, alerts } = renderPendingTab([[calls.decideRegistrations, decide]]);
  await user.click(await screen.findByLabelText('Select all'));
  await user.click(getButton('Approve Selection'));
  await user.click(await screen.findByText('Yes'));
  await screen.findByText(/^vet1@example.org has been deleted/);
  expect(screen.getByText('Selected users: 1')).toBeInTheDocument();
  await user.click(screen.getByText('Yes'));
  await waitFor(() => expect(alerts).toHaveLength(1));
  expect(getLastBody(requests, calls.decideRegistrations).user_id).toEqual([2]);
});

test('deleting a vet first says what is erased and what stays', async () => {
  const { user, alerts } = renderInHost(<VetsTab />, {
    answers: [
      [calls.listUsers, listUsersResponse],
      [calls.deleteVets, { message: 'Selected users have been deleted' }],
    ],
  });
  await user.click(await screen.findByLabelText('Select Asha Rao'));
  await user.click(screen.getByText('Delete'));
  screen.getByText('Do you want to delete this 1 user?');
  screen.getByText(/erases their profile.*certificates\. Their queries stay, without a name/);
  await user.click(screen.getByText('Yes'));
  await waitFor(() =>
    expect(alerts).toMatchObject([{ message: 'Selected users have been deleted' }]),
  );
});

test('a failed list or export shows an error', async () => {
  const { user, alerts } = renderInHost(<VetsTab />, {
    answers: [[calls.listUsers, () => Promise.reject(createRequestError(500, 'Down'))]],
  });
  await screen.findByText("Failed to fetch users' data");
  await user.click(screen.getByText('Export'));
  await waitFor(() =>
    expect(alerts).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/^Failed to fetch exportable data/) },
    ]),
  );
  await user.click(screen.getByText('Filters'));
  expect(screen.getByLabelText('Show users from')).toHaveValue('All time');
});
