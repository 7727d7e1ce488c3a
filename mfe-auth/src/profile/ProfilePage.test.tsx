import { cleanup, screen, waitFor } from '@testing-library/react';
import { readProfile, saveProfile } from '@vetportal/contract/accounts';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import CreateProfilePage from './CreateProfilePage';
import ProfilePage from './ProfilePage';

const details = {
  full_name: 'Asha Rao',
  registration_number: '',
  country: 'India',
  phone_number: '9876543210',
  clinic_name: 'College',
  clinic_address: '1 Hill Road',
  clinic_city: 'Panaji',
  clinic_state: 'Goa',
  clinic_pincode: '403001',
};
const profile = {
  ...details,
  occupation: 'Student',
  licence_expires_on: '',
  dob: '',
  revision: 1,
  rejection: null,
  requested_change: null,
};

function renderProfile(changes) {
  const saved = { ...profile, ...changes };
  const rendered = renderInHost(<ProfilePage />, {
    initialUrl: '/profile',
    answers: [
      [readProfile, saved],
      [saveProfile, saved],
    ],
  });
  async function save(name = 'Save') {
    await rendered.user.click(screen.getByRole('button', { name }));
    await waitFor(() => expect(rendered.alerts).toHaveLength(1));
    return Object.fromEntries(rendered.requests.find(({ url }) => url === saveProfile.path).body);
  }
  return { ...rendered, save };
}

test('a change that awaits an admin is shown, and saving something else keeps it', async () => {
  const { save } = renderProfile({ requested_change: { ...details, full_name: 'Asha Menon' } });
  await screen.findByText('Name: from Asha Rao to Asha Menon');
  expect(await save()).toMatchObject({ full_name: 'Asha Menon' });
});

test('with +63 there is no state or pin code to fill, and NA and 000000 are sent', async () => {
  const { user, save } = renderProfile();
  await user.selectOptions(await screen.findByLabelText('Country code'), '+63');
  await user.type(screen.getByLabelText('Date of birth'), '01021990');
  expect(screen.queryByLabelText('State')).toBeNull();
  expect(await save()).toMatchObject({
    clinic_state: 'NA',
    clinic_pincode: '000000',
    dob: '01/02/1990',
  });
});

test('a rejected vet sees the reason, asks again and is taken home', async () => {
  const { save, getUrl } = renderProfile({ rejection: { reason: 'The card is blurred' } });
  await screen.findByText('Reason: The card is blurred');
  await save('Save and ask again');
  await waitFor(() => expect(getUrl()).toBe('/'));
});

test('a form opened before an admin declined a change keeps what was typed, and does not request it again', async () => {
  let stored = { ...profile, requested_change: { ...details, full_name: 'Asha Menon' } };
  const sent = [];
  function save({ body }) {
    sent.push(Object.fromEntries(body));
    if (body.get('revision') === String(stored.revision)) return stored;
    throw createRequestError(409, 'Changed', { revision: 'Changed' }, 'revision_conflict');
  }
  const { user } = renderInHost(<ProfilePage />, {
    answers: [
      [readProfile, () => stored],
      [saveProfile, save],
    ],
  });
  await user.type(await screen.findByLabelText('City'), ' North');
  stored = { ...profile, revision: 2 };

  await user.click(screen.getByText('Save'));
  await screen.findByText('Your requested change: decided or withdrawn');
  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(sent).toHaveLength(2));
  expect(sent[1]).toMatchObject({
    revision: '2',
    full_name: 'Asha Rao',
    clinic_city: 'Panaji North',
  });
});

test('a half-filled profile is restored after an expired login, only for its own account', async () => {
  const renderAs = (id) =>
    renderInHost(<CreateProfilePage />, { host: { login: { account: { id }, country: 'India' } } });
  await renderAs(1).user.type(screen.getByLabelText('Full name'), 'Asha');
  for (const [id, name] of [
    [2, ''],
    [1, 'Asha'],
  ]) {
    cleanup();
    // As the shell does when it finds at start-up that the login has expired.
    sessionStorage.clear();
    renderAs(id);
    expect(screen.getByLabelText('Full name')).toHaveValue(name);
  }
});
