import { screen, waitFor, within } from '@testing-library/react';
import * as calls from '@vetportal/contract/certificates';
import { cpdTargets, setCpdTarget } from '@vetportal/contract/cpd';
import { renderInHost } from '@vetportal/module-kit/testing';
import CertificatesTab from './CertificatesTab';

const certificate = {
  certificate_id: 5,
  manages_whole_webinar: true,
  activity_id: 9,
  serial_number: 'VP-100005',
  user_name: 'Meera Nair',
  email: 'meera@example.org',
  kind: 'webinar',
  title: 'Ticks',
  speaker: 'Dr Rao',
  complete_date: '2027-01-01',
  credit: null,
  accreditation_number: '',
  status: 'valid',
  reason: '',
  revision: 3,
};
const confirmation = { message: 'Done' };

function renderTab() {
  const page = renderInHost(<CertificatesTab />, {
    answers: [
      [calls.listCertificates, { results: [certificate], count: 1 }],
      [calls.revokeCertificate, confirmation],
      [calls.reissueWebinarCertificates, confirmation],
      [
        cpdTargets,
        [{ country: 'India', credit: null, cycle_months: null, cycle_start: '', revision: 4 }],
      ],
      [setCpdTarget, confirmation],
    ],
  });
  return {
    user: page.user,
    async choose(action) {
      await page.user.click(await screen.findByLabelText('Actions for VP-100005'));
      await page.user.click(await screen.findByText(action));
    },
    async getSentBody(url) {
      await waitFor(() => expect(page.alerts).toMatchObject([confirmation]));
      return page.requests.find((request) => request.url === url)?.body;
    },
  };
}

test('a certificate is revoked only with a reason', async () => {
  const { user, choose, getSentBody } = renderTab();
  await choose('Revoke');
  const submit = within(screen.getByRole('dialog')).getByText('Revoke');
  await user.click(submit);
  await screen.findByText('Reason is required');
  await user.type(screen.getByLabelText('Reason'), 'Absent');
  await user.click(submit);
  expect(await getSentBody('/api/certificates/admin/revoke/5/')).toEqual({ reason: 'Absent' });
});

test.each([
  ['Revoke', 'The certificate of Meera Nair (meera@example.org) for Ticks will stop counting'],
  ['Revoke for the whole webinar', 'Every certificate for Ticks will stop counting'],
])('%s says whose certificates it affects', async (action, sentence) => {
  await renderTab().choose(action);
  expect(screen.getByRole('dialog')).toHaveTextContent(sentence);
});

test("reissuing for a whole webinar sends the webinar's id, and no holder's name or date", async () => {
  const { user, choose, getSentBody } = renderTab();
  await choose('Issue again for the whole webinar');
  await user.type(screen.getByLabelText('CPD credit'), '1.5{Enter}');
  expect(await getSentBody('/api/certificates/admin/reissue_webinar/9/')).toEqual({
    title: 'Ticks',
    speaker: 'Dr Rao',
    credit: 1.5,
    accreditation_number: '',
    certificate_id: 5,
    revision: 3,
  });
});

test('a target needs the length of its cycle', async () => {
  const { user, getSentBody } = renderTab();
  await user.click(screen.getByText('CPD targets'));
  await user.type(await screen.findByLabelText('Target in credits'), '20{Enter}');
  await screen.findByText(/whole number of months/);
  await user.type(screen.getByLabelText('Cycle in months'), '12{Enter}');
  expect(await getSentBody(setCpdTarget.path)).toMatchObject({
    credit: 20,
    cycle_months: 12,
    revision: 4,
  });
});
