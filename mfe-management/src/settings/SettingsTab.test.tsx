import { screen, waitFor } from '@testing-library/react';
import { listChoices } from '@vetportal/contract/choices';
import * as calls from '@vetportal/contract/organisation';
import { renderInHost } from '@vetportal/module-kit/testing';
import { useState } from 'react';
import SettingsTab from './SettingsTab';

function Reopenable() {
  const [openCount, setOpenCount] = useState(0);
  return (
    <>
      <button onClick={() => setOpenCount(openCount + 1)}>Reopen</button>
      <SettingsTab key={openCount} />
    </>
  );
}

test('Settings reopens with what another admin has saved, and saves from there', async () => {
  let organisation = { name: 'Old', contact_address: '', revision: 1 };
  let terms = { text: 'Old', version: 1, revision: 1, published_at: null };
  const { user, requests, alerts } = renderInHost(<Reopenable />, {
    answers: [
      [calls.readOrganisation, () => organisation],
      [calls.readTerms, () => terms],
      [listChoices, []],
      [calls.editOrganisation, {}],
      [calls.publishTerms, { version: 3 }],
    ],
  });
  await screen.findByText('Publish version 2');
  organisation = { name: 'New', contact_address: 'help@example.org', revision: 2 };
  terms = { ...terms, text: 'New', version: 2, revision: 2 };
  await user.click(screen.getByText('Reopen'));
  await waitFor(() => expect(screen.getAllByDisplayValue('New')).toHaveLength(2));

  await user.type(screen.getByLabelText('Name'), '!{Enter}');
  await user.type(screen.getByLabelText('Text of the terms'), '!');
  await user.click(screen.getByText('Publish version 3'));
  await waitFor(() => expect(alerts).toHaveLength(2));
  expect(requests.flatMap(({ body }) => body ?? [])).toEqual([
    { name: 'New!', contact_address: 'help@example.org', revision: 2 },
    { text: 'New!', revision: 2 },
  ]);
});
