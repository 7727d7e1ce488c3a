import { screen, waitFor } from '@testing-library/react';
import { readProfile, saveProfile } from '@vetportal/contract/accounts';
import { renderInHost } from '@vetportal/module-kit/testing';
import ProfilePage from './ProfilePage';

const details = {
  full_name: 'Asha Rao',
  registration_number: '',
  country: 'India',
  phone_number: '9876543210',
  clinic_state: 'Goa',
  clinic_pincode: '403001',
};
const profile = {
  ...details,
  occupation: 'Student',
  dob: '',
  clinic_name: 'College',
  clinic_address: '1 Hill Road',
  clinic_city: 'Panaji',
  rejection: null,
  requested_change: null,
};

function open(changes) {
  const saved = { ...profile, ...changes };
  const rendered = renderInHost(<ProfilePage />, {
    at: '/profile',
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
  const { save } = open({ requested_change: { ...details, full_name: 'Asha Menon' } });
  await screen.findByText('Name: from Asha Rao to Asha Menon');
  expect(await save()).toMatchObject({ full_name: 'Asha Menon' });
});

test('with +63 there is no state or pin code to fill, and NA and 000000 are sent', async () => {
  const { user, save } = open();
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
  const { save, address } = open({ rejection: { reason: 'The card is blurred' } });
  await screen.findByText('Reason: The card is blurred');
  await save('Save and ask again');
  await waitFor(() => expect(address()).toBe('/'));
});
