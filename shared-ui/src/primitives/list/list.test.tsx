import { act, screen, waitFor } from '@testing-library/react';
import { listCategories } from '@vetportal/contract/categories';
import { useAnswer } from '@vetportal/module-kit';
import { useNavigate } from '@vetportal/module-kit/router';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import fc from 'fast-check';
import { ListControls, ListResults, useList } from '.';
import { getVisiblePages } from './Pager';
import { SearchBox } from './SearchBox';

const sorts = [
  { value: 'newest', label: 'Newest' },
  { value: 'rating', label: 'Top rated' },
];

function Things() {
  const list = useList();
  const query = useAnswer(listCategories, {
    query: { page: list.page },
    body: { search: list.search, period: list.period },
  });
  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search things..."
        periodLabel="Show things from"
        customRange
      />
      <ListResults
        list={list}
        query={query}
        noun="thing"
        sorts={sorts}
        empty={{ title: 'No things', hint: 'Add one.' }}
      >
        {() => <p>Some things</p>}
      </ListResults>
    </>
  );
}

const renderList = (at, response) =>
  renderInHost(<Things />, { initialUrl: at, answers: [[listCategories, response]] });
const button = (name) => screen.getByRole('button', { name });

test('a filter applied on page 3 shows page 1 of the new result', async () => {
  const { user, getUrl, requests } = renderList('/things?tab=mine&page=3', {
    results: [],
    count: 45,
  });
  await user.click(button('Filters'));
  await user.selectOptions(await screen.findByLabelText('Show things from'), '3 Months');
  await user.click(button('Apply'));

  expect(getUrl()).toBe('/things?tab=mine&period=3+Months');
  expect(requests.at(-1)).toMatchObject({
    url: expect.stringMatching(/page=1$/),
    body: { period: { fixed: '3 Months' } },
  });
  expect(button('Filters 1')).toBeInTheDocument();
});

test('a search starts at page 1 too, and an empty result offers to clear it', async () => {
  const { user, getUrl } = renderList('/things?page=2', ({ body }) => ({
    results: [],
    count: body.search.length ? 0 : 45,
  }));
  await user.type(screen.getByRole('searchbox'), '50% {Enter}');
  expect(getUrl()).toBe('/things?q=50%25');

  await screen.findByText('Nothing matches “50%”');
  expect(screen.queryByText('No things')).toBeNull();
  await user.click(button('Show everything'));
  await screen.findByText('Some things');
  expect(screen.getByRole('searchbox')).toHaveValue('');
});

test('a list shows its count, and a new order starts at page 1', async () => {
  const { user, getUrl } = renderList('/things?page=2&sort=unknown', { results: [], count: 45 });
  await screen.findByText('45 things');
  expect(screen.getByLabelText('Sort by')).toHaveValue('newest');
  await user.selectOptions(screen.getByLabelText('Sort by'), 'Top rated');
  expect(getUrl()).toBe('/things?sort=rating');
  await user.selectOptions(screen.getByLabelText('Sort by'), 'Newest');
  expect(getUrl()).toBe('/things');
});

describe('a change that comes before the last navigation has rendered', () => {
  function changeTwice(change) {
    function Changer() {
      const [list, navigate] = [useList(), useNavigate()];
      return <button onClick={() => change(list, navigate)}>Change</button>;
    }
    const { getUrl } = renderInHost(<Changer />, { initialUrl: '/things?page=2' });
    act(() => button('Change').click());
    return getUrl();
  }

  test('keeps the earlier changes', () => {
    const url = changeTwice((list) => {
      list.setSort('rating');
      list.setFilterValues({ species: ['Dog'] });
      list.setSearch('zebra');
    });
    expect(url).toBe('/things?sort=rating&species=Dog&q=zebra');
  });

  test('does not bring the user back from another page', () => {
    const url = changeTwice((list, navigate) => {
      navigate('/thing/1');
      list.setSearch('zebra');
    });
    expect(url).toBe('/thing/1');
  });
});

test('a page past the end redirects to the last one', async () => {
  const { getUrl } = renderList('/things?page=9', { results: [], count: 11 });
  await waitFor(() => expect(getUrl()).toBe('/things?page=2'));
});

test('ten rows need no pager', async () => {
  renderList('/things', { results: [], count: 10 });
  await screen.findByText('Some things');
  expect(screen.queryByRole('navigation')).toBeNull();
});

test('a failure shows its message, and Retry refetches', async () => {
  const response = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(500, 'The shelf fell'))
    .mockResolvedValue({ results: [], count: 0 });
  const { user } = renderList('/things', response);
  expect(await screen.findByRole('alert')).toHaveTextContent('The shelf fell');
  await user.click(button('Retry'));
  expect(await screen.findByText('Add one.')).toBeInTheDocument();
});

test('a custom range needs both ends in order, and covers whole months', async () => {
  const { user, getUrl } = renderList('/things', { results: [], count: 1 });
  await user.click(button('Filters'));
  await user.selectOptions(await screen.findByLabelText('Show things from'), 'Custom range…');
  await user.click(await screen.findByRole('button', { name: 'OK' }));
  expect(screen.getByRole('alert')).toHaveTextContent('Enter Valid dates');

  await user.selectOptions(screen.getByLabelText('From month'), 'March');
  await user.type(screen.getByLabelText('From year'), '2028');
  await user.selectOptions(screen.getByLabelText('To month'), 'February');
  await user.type(screen.getByLabelText('To year'), '2028');
  await user.click(button('OK'));
  expect(screen.getByRole('alert')).toHaveTextContent('From date should be less than to date');

  await user.selectOptions(screen.getByLabelText('From month'), 'January');
  await user.click(button('OK'));
  await user.click(button('Apply'));
  expect(getUrl()).toBe('/things?from=2028-01-01&to=2028-02-29');
});

test('the pager offers at most five pages, in order, with both ends and both neighbours', () => {
  const position = fc
    .integer({ min: 1, max: 200 })
    .chain((pages) => fc.tuple(fc.integer({ min: 1, max: pages }), fc.constant(pages)));
  fc.assert(
    fc.property(position, ([page, pages]) => {
      const visiblePages = getVisiblePages(page, pages);
      expect(visiblePages.length).toBeLessThanOrEqual(5);
      expect(visiblePages).toEqual(visiblePages.toSorted((a, b) => a - b));
      expect(visiblePages).toEqual(
        expect.arrayContaining([1, Math.max(1, page - 1), page, Math.min(pages, page + 1), pages]),
      );
    }),
    { seed: 1 },
  );
});

test('on a wide screen the filters are inline, and Clear Filters clears the search too', async () => {
  const onPhone = matchMedia('');
  const wide = jest.spyOn(window, 'matchMedia').mockReturnValue({ ...onPhone, matches: true });
  const { user, getUrl } = renderList('/things?q=cat&period=1+Month&sort=rating', {
    results: [],
    count: 1,
  });
  expect(await screen.findByLabelText('Show things from')).toHaveValue('1 Month');
  await user.click(screen.getAllByText('Clear Filters')[0]);
  expect(getUrl()).toBe('/things?sort=rating');
  expect(screen.queryByText('Clear Filters')).toBeNull();
  wide.mockRestore();
});

test('a search pasted past the limit is kept whole, shows an error, and is not sent', async () => {
  const searches = [];
  const { user } = renderInHost(
    <SearchBox placeholder="Find" value="" onSearch={(typed) => searches.push(typed)} />,
  );
  const long = 'a'.repeat(5000);
  await user.click(screen.getByLabelText('Find'));
  await user.paste(long);
  await user.keyboard('{Enter}');
  expect(screen.getByLabelText('Find')).toHaveValue(long);
  expect(screen.getByLabelText('Find')).toHaveAccessibleDescription(/^A search can have at most/);
  expect(searches).toEqual([]);
});
