import { listPublicCourses } from '@vetportal/contract/public-pages';
import { vetHome } from '@vetportal/contract/home';
import { deferFormat } from '@vetportal/contract/placeholders';
import { useAnswer } from '../../api';
import { Each, When } from '../../prerender/blocks';
import { read } from '../../reads';
import { useSearchParams } from '../../router';
import { renderTemplate } from './render-template';

const render = (page) =>
  renderTemplate({ path: '/page', audience: ['visitor', 'vet'], query: ['q'], page }).variants[0];

test("a page's call, loop, choice and link become a template", () => {
  function Page() {
    const search = [useSearchParams()[0].get('q')];
    const { results } = useAnswer(listPublicCourses, { query: { search } }).data;
    return (
      <Each of={results} limit={2}>
        {({ credit, course_title }) => (
          <When value={credit} otherwise={<hr />}>
            <a href={`/find?t=${encodeURIComponent(course_title)}`}>Find</a>
          </When>
        )}
      </Each>
    );
  }
  const { reads, body } = render(Page);
  expect(reads).toEqual([
    {
      call: listPublicCourses.path,
      url: ['/api/public/courses/?search=', { value: 'query.q', encoded: true }],
    },
  ]);
  const withoutSeparators = JSON.stringify(body).replace(/"<!-- -->",|,"<!-- -->"/g, '');
  expect(JSON.parse(withoutSeparators)).toEqual([
    {
      each: 'reads.0.results',
      limit: 2,
      body: [
        {
          when: 'reads.0.results.*.credit',
          body: [
            '<a href="/find?t=',
            { value: 'reads.0.results.*.course_title', encoded: true },
            '">Find</a>',
          ],
          otherwise: ['<hr/>'],
        },
      ],
    },
  ]);
});

function ReadsAsVet() {
  return useAnswer(vetHome).status;
}
function CutsValue() {
  return useAnswer(listPublicCourses).data.results[0].course_title.slice(0, 2);
}
const SendsPasswordByGet = () => (
  <form>
    <input type="password" name="password" />
  </form>
);

test.each([
  [ReadsAsVet, 'not a public GET'],
  [CutsValue, 'cuts up a value'],
  [SendsPasswordByGet, 'password into the address'],
])('%p is refused', (page, reason) => {
  expect(() => render(page)).toThrow(reason);
});

describe('a page that is only for vets', () => {
  const renderForVets = (page, route) =>
    renderTemplate({ path: '/page', audience: ['vet'], reads: [read(vetHome)], page, ...route });
  function Finished() {
    return useAnswer(vetHome).data.finished_courses;
  }
  function Dated() {
    return deferFormat(useAnswer(vetHome).data.finished_courses, 'date');
  }

  test('names the calls that the browser has started, and gives the server nothing to fill', () => {
    const { variants, vetVariants } = renderForVets(Finished);
    expect(variants).toEqual([]);
    expect(vetVariants[0]).toMatchObject({
      reads: [{ call: vetHome.path, request: read(vetHome) }],
      body: [{ value: 'reads.0.finished_courses' }],
    });
  });

  test.each([
    ['reads file does not have', Finished, { reads: [] }],
    ['no parameter', Finished, { path: '/page/:id' }],
    ['neither visitors nor vets', Finished, { audience: ['admin'] }],
    ['a date only behind', Dated, {}],
  ])('is refused with "%s"', (reason, page, route) => {
    expect(() => renderForVets(page, route)).toThrow(reason);
  });
});
