import { act, fireEvent, screen, within } from '@testing-library/react';
import { vetHome, visitorHome } from '@vetportal/contract/home';
import { homeCards, homeWebinars } from '@vetportal/contract/slots';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { Carousel } from './Carousel';
import VetHome from './VetHome';
import VisitorHome from './VisitorHome';

const emptyHome = {
  course_details: [],
  popular_courses: [],
  learning_content_details: [],
  webinar_details: [],
  renewal: { today: '2027-03-01', licence_expires_on: '', progress: null },
};

const createVisitorHost = (country: 'India' | 'Philippines') => ({
  login: { audience: 'visitor', account: null, country, expired: false } as const,
});

test('an empty portal shows a vet an empty state in each section, and a slide linking to the courses', async () => {
  renderInHost(<VetHome />, { answers: [[vetHome, emptyHome]] });

  expect(await screen.findByRole('link', { name: /Start learning/ })).toHaveAttribute(
    'href',
    '/courses',
  );
  for (const [name, text] of Object.entries({
    'Continue your courses': 'Please enroll to courses!',
    'Latest in Learning Content': 'No Articles found!',
    'Popular Courses': 'No Data Found!',
    'Upcoming webinars': 'See the webinars',
  })) {
    expect(within(screen.getByRole('region', { name })).getByText(text)).toBeVisible();
  }
});

test("a vet's home shows other modules' cards and webinars", async () => {
  renderInHost(<VetHome />, {
    answers: [[vetHome, emptyHome]],
    extensions: [
      [homeCards, () => 'A card'],
      [homeWebinars, ({ layout }) => `Webinars in a ${layout}`],
    ],
  });

  expect(await screen.findByText('A card')).toBeVisible();
  expect(await screen.findByText('Webinars in a column')).toBeVisible();
  expect(screen.queryByText('See the webinars')).toBeNull();
});

test.each(['India', 'Philippines'] as const)(
  'a visitor in %s sees that country in the heading, and slides that link to the login',
  async (country) => {
    renderInHost(<VisitorHome />, {
      answers: [[visitorHome, emptyHome]],
      host: createVisitorHost(country),
    });

    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(country);
    const slide = await screen.findByRole('link', { name: /Start learning/ });
    expect(slide).toHaveAttribute('href', '/login?next=%2Fcourses');
  },
);

test('a visitor can still sign up when the content fails to load', async () => {
  const failure = () => Promise.reject(createRequestError(500, 'The portal is busy.'));
  renderInHost(<VisitorHome />, {
    answers: [[visitorHome, failure]],
    host: createVisitorHost('India'),
  });

  expect(await screen.findByRole('alert')).toHaveTextContent('The portal is busy.');
  expect(screen.getByRole('link', { name: 'Create your account' })).toBeVisible();
});

describe('the carousel', () => {
  const slides = ['One', 'Two'].map((title) => ({
    title,
    to: `/${title}`,
    eyebrow: '',
    description: '',
    image: null,
  }));
  const advanceAndGetSlide = (milliseconds: number) => {
    act(() => jest.advanceTimersByTime(milliseconds));
    return screen.getByRole('link').getAttribute('href');
  };

  beforeEach(() => jest.useFakeTimers());
  afterEach(() => {
    jest.useRealTimers();
    jest.restoreAllMocks();
  });

  test('advances every four seconds, wraps around, and can be paused', () => {
    renderInHost(<Carousel slides={slides} />);
    expect([3999, 1, 4000].map(advanceAndGetSlide)).toEqual(['/One', '/Two', '/One']);

    fireEvent.click(screen.getByRole('button', { name: 'Pause the slides' }));
    expect(advanceAndGetSlide(4000)).toBe('/One');
  });

  test('does not advance while it has keyboard focus', () => {
    renderInHost(<Carousel slides={slides} />);
    act(() => screen.getByRole('link').focus());
    expect(advanceAndGetSlide(4000)).toBe('/One');
  });

  test('starts paused for someone who asks for reduced motion', () => {
    jest.spyOn(window, 'matchMedia').mockReturnValue({ matches: true } as MediaQueryList);
    renderInHost(<Carousel slides={slides} />);
    expect(advanceAndGetSlide(4000)).toBe('/One');

    fireEvent.click(screen.getByRole('button', { name: 'Play the slides' }));
    expect(advanceAndGetSlide(4000)).toBe('/Two');
  });
});
