import { screen, waitFor, within } from '@testing-library/react';
import { cpdRecord, saveOutsideActivity } from '@vetportal/contract/cpd';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import RecordPage from './RecordPage';

const rabies = {
  certificate_id: 1,
  serial_number: 'VP-100001',
  kind: 'course',
  title: 'Rabies',
  complete_date: '2027-01-01',
  credit: 2,
  status: 'valid',
  verify_url: 'https://learn.example.org/verify?code=abc',
};
const revoked = {
  ...rabies,
  certificate_id: 2,
  title: 'Ticks',
  status: 'revoked',
  reason: 'Absent',
};
const totals = {
  certificates: 1,
  certified_credit: 2,
  outside_activities: 1,
  declared_credit: 30,
  imported_activities: 0,
  imported_credit: 0,
};
const record = {
  today: '2027-03-01',
  certificates: [rabies, revoked],
  outside_activities: [
    { activity_id: 1, title: 'Congress', kind: 'Conference', date: '2027-02-01', credit: 30 },
  ],
  waiting_certificates: [],
  imported_credits: [],
  totals,
  progress: { ...totals, target: 20, from: '2026-04-01', to: '2027-03-31' },
};

const renderPage = (overrides = {}, ...answers) =>
  renderInHost(<RecordPage />, {
    initialUrl: '/cpd',
    answers: [[cpdRecord, { ...record, ...overrides }], ...answers],
  });

test('self-declared credit does not count toward the target', async () => {
  renderPage();
  expect(await screen.findByText('2 of 20 CPD credits')).toBeVisible();
  expect(screen.getByText('18 to go')).toBeVisible();
  expect(screen.getByText('30 more self-declared')).toBeVisible();
});

test('imported credit counts toward the target, and is enough to download the record', async () => {
  renderPage({
    certificates: [],
    outside_activities: [],
    imported_credits: [{ title: 'Seminar', provider: '', date: '2026-05-01', credit: 6 }],
    progress: { ...record.progress, certified_credit: 0, imported_credit: 6 },
  });
  expect(await screen.findByText('6 of 20 CPD credits')).toBeVisible();
  expect(screen.getByRole('button', { name: 'Record as PDF' })).toBeEnabled();
});

test('without a target there is no progress, and no cycle to choose', async () => {
  renderPage({ progress: null });
  await screen.findByText('Rabies');
  expect(screen.queryByRole('progressbar')).toBeNull();
  expect(screen.queryByText('This cycle')).toBeNull();
});

test('a revoked certificate shows its reason, and cannot be downloaded', async () => {
  renderPage();
  const entry = within(await screen.findByLabelText('Ticks'));
  expect(entry.getByText(/Reason: Absent/)).toBeVisible();
  expect(entry.queryByText('Download')).toBeNull();
});

test('the chosen period is put in the URL and sent to the server', async () => {
  const { user, getUrl, requests } = renderPage();
  await user.selectOptions(await screen.findByLabelText('Period'), 'Last year');
  expect(getUrl()).toBe('/cpd?from=2026-01-01&to=2026-12-31');
  await waitFor(() => expect(requests.at(-1).url).toContain('from=2026-01-01&to=2026-12-31'));
});

test('an activity that could not be saved keeps what was typed', async () => {
  const failOffline = () => {
    throw createRequestError(0, 'You are offline.');
  };
  const { user } = renderPage({}, [saveOutsideActivity, failOffline]);
  await user.click(await screen.findByText('Add activity'));
  await user.selectOptions(screen.getByLabelText('Kind of activity'), 'Workshop');
  await user.type(screen.getByLabelText('Title'), 'Scan{Enter}');
  await screen.findByText('You are offline.');
  expect(screen.getByLabelText('Title')).toHaveValue('Scan');
});
