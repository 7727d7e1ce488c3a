// Runs axe on every page, and on the dialogs that no other suite opens.
import { quiz, reading } from '../support/content';
import { uniqueEmail } from '../support/accounts';
import { chooseAction, field, openTab, press } from '../support/steps';

const [phone, desktop] = [
  [360, 740],
  [1280, 800],
];
const users = { visitor: null, admin: 'admin' };
const checkedPages = [];
let course, article, webinar;

/** Checks a page at both widths. Ends at desktop width for an admin, and phone width otherwise. */
function checkPage(audience, path) {
  const [first, last] = audience === 'admin' ? [phone, desktop] : [desktop, phone];
  cy.viewport(...first);
  cy.visitAs(users[audience], path);
  cy.checkAccessibility();
  cy.viewport(...last);
  cy.checkAccessibility();
  cy.title().should('match', /. · ./);
  cy.location('pathname')
    .should('equal', path.split('?')[0])
    .then((pathname) => checkedPages.push({ audience, pathname }));
}

function checkDialog(name) {
  cy.findByRole('dialog', { name }).within(() => {
    cy.checkAccessibility();
    cy.findAllByRole('button', { name: 'Close' }).first().click();
  });
  cy.findByRole('dialog', { name }).should('not.exist');
}

function checkTab(name) {
  openTab(name);
  cy.findByRole('tab', { name, selected: true });
  cy.checkAccessibility();
}

const toSearchQuery = ({ title }) => `q=${encodeURIComponent(title)}`;

function matchesRoute(pathname, routePath) {
  const [given, expected] = [pathname.split('/'), routePath.split('/')];
  return (
    given.length === expected.length &&
    expected.every((part, index) => part.startsWith(':') || part === given[index])
  );
}

describe('axe finds no violations', () => {
  before(() => {
    cy.makeVet({ complete: false }).then((created) => (users.incomplete = created));
    cy.makeVet({ approved: false }).then((created) => (users.awaiting = created));
    cy.makeVet().then((created) => (users.vet = created));
    cy.makeArticle().then((created) => (article = created));
    cy.makeWebinar().then((created) => (webinar = created));
    cy.makeCourse({ chapters: { Basics: [reading('Signs'), quiz('Test')] } }).then(
      (created) => (course = created),
    );
  });

  it('except those injected to prove that it runs', () => {
    cy.visit('/help');
    cy.findByRole('heading', { level: 1 }).then(([heading]) => {
      heading.insertAdjacentHTML('afterend', '<button></button>');
      Object.assign(heading.style, { color: '#ddd', width: '3000px' });
    });
    cy.accessibilityFaults()
      .then((faults) => faults.map((fault) => fault.split(':')[0]))
      .should('have.members', ['button-name', 'color-contrast', 'reflow']);
  });

  it("on a visitor's pages", () => {
    const pages = ['/', '/login', '/signup', '/recoverpass', '/adminLogin', '/privacy', '/help'];
    for (const path of [...pages, '/verify']) checkPage('visitor', path);

    const email = uniqueEmail();
    cy.api('admin', 'POST /api/usermanagement/admin/invite_admin/', { json: { email } });
    cy.mailTo(email, '/adminSetup').then(({ text }) =>
      checkPage('visitor', /\/adminSetup\S+/.exec(text)[0]),
    );
    field('Confirm password');

    // The sign-on landing page stays on screen only when this call fails.
    cy.intercept('/api/login/userinfo*', { forceNetworkError: true });
    checkPage('visitor', '/admin');
  });

  it('on the public pages', () => {
    cy.requires('public pages');
    checkPage('visitor', '/courses');
    checkPage('visitor', `/course/${course.id}`);
    checkPage('visitor', `/article/${article.id}`);
    checkPage('visitor', `/webinarVetDetail?id=${webinar.id}`);
  });

  it('on the pages of an account', () => {
    checkPage('incomplete', '/profile');
    checkPage('incomplete', '/createProfile');
    cy.findByRole('checkbox', { name: /Accept/ }).check();
    press('Submit');
    cy.findByText('Name is required');
    cy.checkAccessibility();

    checkPage('awaiting', '/');
    checkPage('vet', '/changePassword');
    checkPage('vet', '/profile');
    press('Delete my account');
    checkDialog('Delete your account?');
  });

  it("on a vet's courses and articles", () => {
    checkPage('vet', '/');
    checkPage('vet', '/saved');
    checkPage('vet', '/search');
    checkPage('vet', '/search?q=mastitus');
    checkPage('vet', '/learningContent');
    checkPage('vet', `/article/${article.id}`);
    checkPage('vet', '/courses');
    press('Filters');
    checkDialog('Filters');
    checkTab('My courses');

    checkPage('vet', `/course/${course.id}`);
    press('Enroll');
    checkTab('Grades');
    checkTab('Certificate');
    checkTab('Overview');
    press(/^Test Quiz/);
    press('Start Quiz');
    press('Close');
    checkDialog('Do you want to cancel this quiz attempt?');
  });

  it("on a vet's webinars, queries and record", () => {
    checkPage('vet', '/webinar');
    press('Filters');
    field('Show webinars from').select('Custom range…');
    checkDialog('Select custom date range');
    checkPage('vet', `/webinarVetDetail?id=${webinar.id}`);
    press('Enroll');
    press('Enrolled');
    checkDialog(/unenroll/);

    checkPage('vet', '/postQuery');
    checkPage('vet', '/queries');
    press('Add a new query');
    checkDialog('Add a new query');
    checkPage('vet', '/cpd');
    field('Period').select('Choose dates...');
    checkDialog('Choose dates');
  });

  it("on an admin's courses and articles", () => {
    checkPage('admin', `/article/${article.id}`);
    checkPage('admin', `/learningContent?${toSearchQuery(article)}`);
    chooseAction(article.title, 'Delete');
    checkDialog(/delete the file/);
    checkPage('admin', `/courses?tab=published&${toSearchQuery(course)}`);
    press('Unpublish course');
    checkDialog(/unpublish/);

    checkPage('admin', `/newCourse?id=${course.id}`);
    press('Preview');
    press(/^Test Quiz/);
    checkDialog(/^Preview/);
    checkTab('Curriculum');
    press('Add chapter');
    checkDialog('Add chapter');
    chooseAction('Signs', 'Delete');
    checkDialog('Confirm delete?');
    press('Add quiz');
    press('Import questions');
    cy.get('input[type=file]')
      .last()
      .selectFile('server/fixtures/quizzes/gift.txt', { force: true });
    cy.findByRole('button', { name: /^Import \d+ question/ });
    checkDialog('Import questions');
  });

  it("on an admin's webinars and queries", () => {
    checkPage('admin', '/createWebinar');
    press('Save & publish');
    checkDialog('Please fill all compulsory fields');
    cy.checkAccessibility();

    checkPage('admin', '/webinar');
    checkPage('admin', `/webinarAdminDetail?id=${webinar.id}`);
    press('Correct details');
    checkDialog('Correct details');
    press('Delete');
    checkDialog(/delete the webinar/);
    checkTab('Attendance');
    press('Change rule');
    checkDialog('Who counts as attending');

    checkPage('admin', '/queries');
    // Not `forceNetworkError`, with which Cypress may still pass the request on to the portal.
    cy.intercept('/api/queries/archived_query/', { statusCode: 503, body: { message: 'Not now' } });
    cy.findAllByRole('checkbox', { name: /^Select: / })
      .first()
      .check();
    cy.checkAccessibility();
    press('Archive');
    checkDialog('Some error has occurred');
  });

  it('on the dashboard and in management', () => {
    checkPage('admin', '/');
    checkPage('admin', '/management');
    cy.findAllByRole('rowheader').first().findByRole('button').click();
    press('Correct Details');
    checkDialog(/^Correct /);
    checkPage('admin', `/management/reports/course/${course.id}`);
    checkPage('admin', '/management/reports/credits');
    checkPage('admin', `/management/courses/${course.id}/learners`);
    press('Automatic reminder');
    checkDialog('Automatic reminder');
    cy.findAllByRole('rowheader')
      .first()
      .findByRole('link')
      .then((link) => checkPage('admin', link.attr('href')));
    cy.visitAs('admin', '/management');
    checkTab('Master Admin');
    checkTab('Reports');
    checkTab('Audit Log');
    checkTab('Import');
    checkTab('Announcements');
    checkTab('Branding');
    checkTab('Admin');
    press('Invite Admin');
    checkDialog('Invite Admin');
    checkTab('Categories');
    press('New Category');
    checkDialog('New Category');
    checkTab('Settings');
    press('Remove English');
    checkDialog(/remove the language/);

    checkTab('Certificates');
    press('CPD targets');
    checkDialog('CPD targets');
    cy.findAllByRole('button', { name: /^Actions for/ })
      .first()
      .click();
    cy.findByRole('menuitem', { name: 'Issue again' }).click();
    checkDialog(/^Issue .* again/);

    // The demo's mail never fails.
    const failedEmail = { id: 1, to: 'a@example.org', subject: 'Welcome', reason: 'Mailbox full' };
    const results = [{ ...failedEmail, failed_at: new Date().toISOString() }];
    cy.intercept('/api/mail/admin/failed/*', { count: 1, next: null, previous: null, results });
    checkTab('Failed Mail');
    press('Discard');
    checkDialog(/discard this mail/);

    checkPage('admin', '/management?tab=releases');
    press('Remove mfe-queries');
    checkDialog(/remove mfe-queries/);
  });

  it('on a page whose content failed to load', () => {
    cy.intercept(/\/api\/(vetcourses|vetwebinars|learningcontent)\//, {
      statusCode: 400,
      body: { message: 'Not today' },
    });
    const pages = [
      `/course/${course.id}`,
      `/article/${article.id}`,
      `/webinarVetDetail?id=${webinar.id}`,
    ];
    for (const path of [...pages, '/courses']) {
      cy.visitAs(users.vet, path);
      cy.findByRole('main').findByRole('alert').should('contain', 'Not today');
      cy.checkAccessibility();
    }
  });

  it("on every other route, other teams' modules included", () => {
    cy.api(null, 'GET /api/releases/registry/').then(({ entries }) => {
      const wasChecked = (route) =>
        checkedPages.some(
          ({ audience, pathname }) =>
            route.audience.includes(audience) && matchesRoute(pathname, route.path),
        );
      // For an admin these only lead on to their own page of the webinar or course.
      for (const pathname of ['/webinarVetDetail', '/course/1'])
        checkedPages.push({ audience: 'admin', pathname });
      const others = entries
        .flatMap(({ live }) => live?.routes.map((route) => ({ ...route, module: live })) ?? [])
        .filter((route) => !route.redirect && !route.preview && !wasChecked(route));
      // Only a built-in module's version has a build hash, and only its ids can be known here.
      const missed = others.filter(
        ({ path, module }) => path.includes(':') && module.version.includes('+'),
      );
      expect(
        missed.map(({ path }) => path),
        'routes that this suite never opens',
      ).to.deep.equal([]);
      for (const { path, audience } of others)
        if (!path.includes(':')) checkPage(audience[0], path);
    });
  });
});
