// Runs axe on every page, and on the dialogs that no other suite opens.
import { quiz, reading } from '../support/content';
import { newAddress } from '../support/people';
import { choose, field, openTab, press } from '../support/steps';

const [phone, desk] = [
  [360, 740],
  [1280, 800],
];
const people = { visitor: null, admin: 'admin' };
const examined = [];
let course, article, webinar;

/** Checks a page at both widths. Ends at desktop width for an admin, and phone width otherwise. */
function examine(audience, path) {
  const [first, last] = audience === 'admin' ? [phone, desk] : [desk, phone];
  cy.viewport(...first);
  cy.visitAs(people[audience], path);
  cy.checkAccessibility();
  cy.viewport(...last);
  cy.checkAccessibility();
  cy.title().should('match', /. · Vet Portal$/);
  cy.location('pathname')
    .should('equal', path.split('?')[0])
    .then((pathname) => examined.push({ audience, pathname }));
}

function examineDialog(name) {
  cy.findByRole('dialog', { name }).within(() => {
    cy.checkAccessibility();
    cy.findAllByRole('button', { name: 'Close' }).first().click();
  });
  cy.findByRole('dialog', { name }).should('not.exist');
}

function examineTab(name) {
  openTab(name);
  cy.findByRole('tab', { name, selected: true });
  cy.checkAccessibility();
}

const searched = ({ title }) => `q=${encodeURIComponent(title)}`;

describe('axe finds no violations', () => {
  before(() => {
    cy.makeVet({ complete: false }).then((made) => (people.incomplete = made));
    cy.makeVet({ approved: false }).then((made) => (people.awaiting = made));
    cy.makeVet().then((made) => (people.vet = made));
    cy.makeArticle().then((made) => (article = made));
    cy.makeWebinar().then((made) => (webinar = made));
    cy.makeCourse({ chapters: { Basics: [reading('Signs'), quiz('Test')] } }).then(
      (made) => (course = made),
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
    for (const path of [...pages, '/verify']) examine('visitor', path);

    const email = newAddress();
    cy.api('admin', 'POST /api/usermanagement/admin/invite_admin/', { json: { email } });
    cy.mailTo(email, '/adminSetup').then(({ text }) =>
      examine('visitor', /\/adminSetup\S+/.exec(text)[0]),
    );
    field('Confirm password');

    // The sign-on landing page stays on screen only when this call fails.
    cy.intercept('/api/login/userinfo*', { forceNetworkError: true });
    examine('visitor', '/admin');
  });

  it('on the pages of an account', () => {
    examine('incomplete', '/profile');
    examine('incomplete', '/createProfile');
    cy.findByRole('checkbox', { name: /Accept/ }).check();
    press('Submit');
    cy.findByText('Name is required');
    cy.checkAccessibility();

    examine('awaiting', '/');
    examine('vet', '/changePassword');
    examine('vet', '/profile');
    press('Delete my account');
    examineDialog('Delete your account?');
  });

  it("on a vet's courses and articles", () => {
    examine('vet', '/');
    examine('vet', '/learningContent');
    examine('vet', `/article/${article.id}`);
    examine('vet', '/courses');
    press('Filters');
    examineDialog('Filters');
    examineTab('My courses');

    examine('vet', `/course/${course.id}`);
    press('Enroll');
    examineTab('Grades');
    examineTab('Certificate');
    examineTab('Overview');
    press(/^Quiz Test/);
    press('Start Quiz');
    press('Close');
    examineDialog('Do you want to cancel this quiz attempt?');
  });

  it("on a vet's webinars, queries and record", () => {
    examine('vet', '/webinar');
    press('Filters');
    field('Show webinars from').select('Custom range…');
    examineDialog('Select custom date range');
    examine('vet', `/webinarVetDetail?id=${webinar.id}`);
    press('Enroll');
    press('Enrolled');
    examineDialog(/unenroll/);

    examine('vet', '/postQuery');
    examine('vet', '/queries');
    press('Add a new query');
    examineDialog('Add a new query');
    examine('vet', '/cpd');
    field('Period').select('Choose dates...');
    examineDialog('Choose dates');
  });

  it("on an admin's courses and articles", () => {
    examine('admin', `/article/${article.id}`);
    examine('admin', `/learningContent?${searched(article)}`);
    choose(article.title, 'Delete');
    examineDialog(/delete the file/);
    examine('admin', `/courses?tab=published&${searched(course)}`);
    press('Unpublish course');
    examineDialog(/unpublish/);

    examine('admin', `/newCourse?id=${course.id}`);
    press('Preview');
    press(/^Quiz Test/);
    examineDialog(/^Preview/);
    examineTab('Curriculum');
    press('Add chapter');
    examineDialog('Add chapter');
    choose('Signs', 'Delete');
    examineDialog('Confirm delete?');
    press('Add quiz');
    press('Import questions');
    cy.get('input[type=file]')
      .last()
      .selectFile('server/fixtures/quizzes/gift.txt', { force: true });
    cy.findByRole('button', { name: /^Import \d+ question/ });
    examineDialog('Import questions');
  });

  it("on an admin's webinars and queries", () => {
    examine('admin', '/createWebinar');
    press('Save & publish');
    examineDialog('Please fill all compulsory fields');
    cy.checkAccessibility();

    examine('admin', '/webinar');
    examine('admin', `/webinarAdminDetail?id=${webinar.id}`);
    press('Correct details');
    examineDialog('Correct details');
    press('Delete');
    examineDialog(/delete the webinar/);
    examineTab('Attendance');
    press('Change rule');
    examineDialog('Who counts as attending');

    examine('admin', '/queries');
    cy.intercept('/api/queries/archived_query/', { forceNetworkError: true });
    cy.findAllByRole('checkbox', { name: /^Select: / })
      .first()
      .check();
    cy.checkAccessibility();
    press('Archive');
    examineDialog('Some error has occurred');
  });

  it('on the dashboard and in management', () => {
    examine('admin', '/');
    examine('admin', '/management');
    examineTab('Master Admin');
    examineTab('Audit Log');
    examineTab('Admin');
    press('Invite Admin');
    examineDialog('Invite Admin');
    examineTab('Categories');
    press('New Category');
    examineDialog('New Category');
    examineTab('Settings');
    press('Remove English');
    examineDialog(/remove the language/);

    examineTab('Certificates');
    press('CPD targets');
    examineDialog('CPD targets');
    cy.findAllByRole('button', { name: /^Actions for/ })
      .first()
      .click();
    cy.findByRole('menuitem', { name: 'Issue again' }).click();
    examineDialog(/^Issue .* again/);

    // The demo's mail never fails.
    const letter = { id: 1, to: 'a@example.org', subject: 'Welcome', reason: 'Mailbox full' };
    const results = [{ ...letter, failed_at: new Date().toISOString() }];
    cy.intercept('/api/mail/admin/failed/*', { count: 1, next: null, previous: null, results });
    examineTab('Failed Mail');
    press('Discard');
    examineDialog(/discard this mail/);

    examine('admin', '/management?tab=releases');
    press('Remove mfe-queries');
    examineDialog(/remove mfe-queries/);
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
      cy.visitAs(people.vet, path);
      cy.findByRole('main').findByRole('alert').should('contain', 'Not today');
      cy.checkAccessibility();
    }
  });

  it('and every route of every module has been checked', () => {
    cy.api(null, 'GET /api/releases/registry/').then(({ entries }) => {
      const releases = entries.flatMap(({ live }) => live ?? []);
      const seen = (route) =>
        examined.some(
          ({ audience, pathname }) =>
            route.audience.includes(audience) &&
            pathname.replace(/\d+/g, ':') === route.path.replace(/:\w+/g, ':'),
        );
      const missed = releases.flatMap(({ name, routes }) =>
        routes
          .filter((route) => !route.redirect && !seen(route))
          .map(({ path, audience }) => `${name} ${path} for ${audience}`),
      );
      expect(missed.join('; '), 'routes that this suite never opens').to.equal('');
    });
  });
});
