import { screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/management';
import { listReleaseTokens } from '@vetportal/contract/releases';
import { renderInHost } from '@vetportal/module-kit/testing';
import MasterAdminsTab from './MasterAdminsTab';

const results = [2, 3].map((id) => ({
  id,
  revision: 1,
  full_name: `Master ${id}`,
  email: `master${id}@example.org`,
  role: 'master',
  countries: ['India', 'Philippines'],
  invitation: 'accepted',
  date_added: '2026-01-05T10:00:00Z',
}));
const tokens = results.map(({ id, email }) => ({
  id,
  module: 'mfe-notes',
  label: `Team ${id}`,
  created_by: email,
}));

const renderTab = () =>
  renderInHost(<MasterAdminsTab />, {
    answers: [
      [calls.listAdmins, { results, count: 2 }],
      [calls.addAdmin, { message: 'Sent' }],
      [listReleaseTokens, tokens],
    ],
  });

test('removing an admin first lists the release tokens that will be revoked', async () => {
  const { user } = renderTab();
  await user.click(await screen.findByLabelText('Select Master 2'));
  await user.click(screen.getByText('Remove Admins'));
  await screen.findByText('mfe-notes: Team 2');
  expect(screen.queryByText('mfe-notes: Team 3')).toBeNull();
});

test('an invitation needs a role, and that of admin needs a country', async () => {
  const { user, requests } = renderTab();
  await user.click(screen.getByText('Invite Admin'));
  await user.click(screen.getByLabelText('Email', { selector: 'input' }));
  await user.paste('liza@example.org');
  await user.click(screen.getByText('Send invitation'));
  await screen.findByText('Choose a role');
  await user.selectOptions(screen.getByLabelText('Role'), 'Admin');
  await user.click(screen.getByText('Send invitation'));
  await screen.findByText('Select at least one country');
  await user.click(screen.getByLabelText('Philippines'));
  await user.click(screen.getByText('Send invitation'));

  await waitFor(() =>
    expect(requests.find(({ url }) => url.includes('invite_admin'))?.body).toMatchObject({
      email: 'liza@example.org',
      role: 'admin',
      countries: ['Philippines'],
    }),
  );
});
