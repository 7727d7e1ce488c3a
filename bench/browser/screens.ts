export interface Screen {
  name: string;
  who: 'visitor' | 'vet' | 'admin';
  path: string;
  /** A selector that matches only once the page is usable, with its data loaded. */
  usable: string;
}

const listOf = (name: string, who: Screen['who'], path: string, module: string): Screen => ({
  name,
  who,
  path,
  // Built as one app, the portal has a single module, `app`.
  usable: `:is([data-module="${module}"], [data-module="app"]) [role="tabpanel"] :is(article, tbody tr, li)`,
});

export const login: Screen = {
  name: 'Login',
  who: 'visitor',
  path: '/login',
  usable: 'input[type="password"]',
};

export const visitorHome: Screen = {
  name: "The visitor's home",
  who: 'visitor',
  path: '/',
  usable: 'main article',
};

export const vetHome: Screen = { ...visitorHome, name: "A vet's home", who: 'vet' };
export const courses = listOf("A vet's course list", 'vet', '/courses', 'mfe-learner');
export const webinars = listOf("A vet's webinars", 'vet', '/webinar', 'mfe-webinars');
export const queries = listOf("A vet's queries", 'vet', '/queries', 'mfe-queries');
export const adminCourses = listOf("An admin's courses", 'admin', '/courses', 'mfe-authoring');
export const adminWebinars = listOf("An admin's webinars", 'admin', '/webinar', 'mfe-webinars');
export const adminQueries = listOf("An admin's queries", 'admin', '/queries', 'mfe-queries');
export const adminLibrary: Screen = {
  name: "An admin's library",
  who: 'admin',
  path: '/learningContent',
  usable: '[data-module="mfe-authoring"] article',
};
export const users = listOf("An admin's users", 'admin', '/management', 'mfe-management');
