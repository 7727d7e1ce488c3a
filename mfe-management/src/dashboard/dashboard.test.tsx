import { screen, within } from '@testing-library/react';
import * as calls from '@vetportal/contract/dashboard';
import { rolePermissions } from '@vetportal/contract/permissions';
import { renderInHost } from '@vetportal/module-kit/testing';
import DashboardPage from './DashboardPage';
import { fitLabel } from './fit-label';

// jsdom has no canvas. Cypress tests the charts.
jest.mock('./Chart', () => () => null);

const zeroTotals = { count: 0, unseen: 0 };
const noFigures = {
  ...Object.fromEntries(Object.keys(calls.readFigures.response.fields).map((name) => [name, []])),
  vet_count: 0,
};
const philippinesFigures = {
  ...noFigures,
  top_10_cities: [{ city: 'San Jose del Monte', count: 1200 }],
};

const stepKeys = Object.keys(calls.readFirstSteps.response.fields);

const renderPage = (done, host) =>
  renderInHost(<DashboardPage />, {
    host,
    answers: [
      [calls.listRegions, { country: [{ value: 'India' }, { value: 'Philippines' }] }],
      [
        calls.readFigures,
        ({ body }) => (body.country === 'Philippines' ? philippinesFigures : noFigures),
      ],
      [calls.listCourseFigures, { results: [], count: 0 }],
      [
        calls.readFirstSteps,
        {
          ...Object.fromEntries(stepKeys.map((key) => [key, done])),
          organisation: true,
          hidden: false,
        },
      ],
      [
        calls.listNotifications,
        {
          pending_users: [],
          unanswered_queries: [],
          totals: { pending_users: zeroTotals, unanswered_queries: zeroTotals },
        },
      ],
    ],
  });

test('an empty portal shows the first steps, and seven graphs that say why they are empty', async () => {
  renderPage(false);
  await screen.findByText('1 of 12 done');
  await screen.findByRole('region', { name: 'Vet count' });

  const graphs = screen
    .getAllByRole('region')
    .filter((region) => within(region).queryByText('No data to display'));
  expect(graphs).toHaveLength(7);
  expect(screen.getByRole('link', { name: 'Create a category' })).toHaveAttribute(
    'href',
    '/management?tab=categories',
  );
});

test("the region is kept in the URL, and a graph's table has the full labels", async () => {
  const { user, getUrl } = renderPage(true);
  expect(screen.getByLabelText('Region')).toHaveValue('India');
  await user.selectOptions(screen.getByLabelText('Region'), 'Philippines');

  const table = await screen.findByRole('table', { name: 'Top 10 cities' });
  expect(within(table).getByRole('row', { name: 'San Jose del Monte 1,200' })).toBeInTheDocument();
  expect(getUrl()).toBe('/?region=Philippines');
  expect(screen.queryByText('First steps')).toBeNull();
});

test("a country's admin gets that country, and only the steps that they can take", async () => {
  const login = { audience: 'admin', adminCountries: ['Philippines'], singleSignOn: true };
  renderPage(false, { login, permissions: rolePermissions.admin });
  await screen.findByText('0 of 7 done');
  expect(screen.queryByText('Invite your colleagues')).toBeNull();
  expect(screen.getByLabelText('Region')).toHaveValue('Philippines');
});

test('a label is cut only where two lines cannot hold it', () => {
  const labels = [
    'Visakhapatnam',
    'Government Vet Clinic',
    'Thiruvananthapuram',
    'Fluid therapy for canine parvovirus',
  ];
  expect(labels.map((label) => fitLabel(label, (line) => line.length <= 14))).toEqual([
    'Visakhapatnam',
    'Government Vet\nClinic',
    'Thiruvanantha…',
    'Fluid therapy\nfor canine pa…',
  ]);
});
