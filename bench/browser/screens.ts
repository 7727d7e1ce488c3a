export interface Screen {
  name: string;
  audience: 'visitor' | 'vet' | 'admin';
  path: string;
  /** A selector that matches only once the page is usable, with its data loaded. */
  readySelector: string;
}

const createListScreen = (
  name: string,
  audience: Screen['audience'],
  path: string,
  module: string,
): Screen => ({
  name,
  audience,
  path,
  // Built as one app, the portal has a single module, `app`.
  readySelector: `:is([data-module="${module}"], [data-module="app"]) [role="tabpanel"] :is(article, tbody tr, li)`,
});

export const login: Screen = {
  name: 'Login',
  audience: 'visitor',
  path: '/login',
  readySelector: 'form:has(input[type="password"]) [type="submit"]',
};

export const visitorHome: Screen = {
  name: "The visitor's home",
  audience: 'visitor',
  path: '/',
  readySelector: 'main article a[href*="course"]',
};

export const vetHome: Screen = { ...visitorHome, name: "A vet's home", audience: 'vet' };
export const courses = createListScreen("A vet's course list", 'vet', '/courses', 'mfe-learner');
export const webinars = createListScreen("A vet's webinars", 'vet', '/webinar', 'mfe-webinars');
export const queries = createListScreen("A vet's queries", 'vet', '/queries', 'mfe-queries');
export const adminCourses = createListScreen(
  "An admin's courses",
  'admin',
  '/courses',
  'mfe-authoring',
);
export const adminWebinars = createListScreen(
  "An admin's webinars",
  'admin',
  '/webinar',
  'mfe-webinars',
);
export const adminQueries = createListScreen(
  "An admin's queries",
  'admin',
  '/queries',
  'mfe-queries',
);
export const adminLibrary: Screen = {
  name: "An admin's library",
  audience: 'admin',
  path: '/learningContent',
  readySelector: '[data-module="mfe-authoring"] article',
};
export const users = createListScreen("An admin's users", 'admin', '/management', 'mfe-management');
