import { fill, followTopBarLink, expectLocation, press, topBar } from '../support/steps';

// Other teams' modules may add links of their own.
const builtInLinks = [
  'Management',
  'Courses',
  'Learning Content',
  'Webinars',
  'Queries',
  'CPD Record',
];
const hasLinks = (names) => ($links) =>
  expect(
    [...$links].map((link) => link.textContent).filter((name) => builtInLinks.includes(name)),
  ).to.deep.equal(names);

describe('the shell', () => {
  let vet;
  before(() => {
    cy.makeVet({ full_name: 'Kavya Iyer' }).then((created) => (vet = created));
    cy.makeCourse();
  });

  it('shows each role its own links, and its own module at one path', () => {
    cy.visitAs(vet, '/courses');
    cy.get('[data-module="mfe-learner"]').findByRole('tab', { name: 'Explore courses' });
    topBar()
      .findAllByRole('link')
      .should(hasLinks(['Courses', 'Learning Content', 'Webinars', 'Queries', 'CPD Record']));
    cy.title().should('equal', 'Courses · Vet Portal');

    press(/^Hi, Kavya/);
    cy.findByText('Kavya Iyer').should('be.visible');

    cy.visitAs('admin', '/courses');
    cy.get('[data-module="mfe-authoring"]').findByRole('tab', { name: 'Published Course' });
    topBar()
      .findAllByRole('link')
      .should(hasLinks(['Management', 'Courses', 'Learning Content', 'Webinars', 'Queries']));
  });

  it('guards routes', () => {
    cy.visitAs(null, '/course/999999?tab=grades');
    expectLocation('/login?next=%2Fcourse%2F999999%3Ftab%3Dgrades');
    cy.visitAs(vet, '/management');
    cy.findByRole('heading', { name: 'No data' });
    cy.checkAccessibility();
    cy.visitAs(vet, '/no/such/page');
    expectLocation('/');
  });

  it('has a drawer on a phone, whose Sign out ends the login', () => {
    cy.viewport(360, 740);
    cy.makeVet({ full_name: 'Jose Cruz' }).then((leaver) => {
      cy.visitAs(leaver, '/queries');
      press('Open menu');
      cy.findByRole('dialog', { name: 'Menu' })
        .should('contain', 'Welcome Jose Cruz')
        .findByRole('link', { name: 'Webinars' })
        .click();
      expectLocation('/webinar');

      press('Open menu');
      cy.checkAccessibility();
      press('Sign out');
      cy.findByRole('link', { name: 'Create your account' });
      expectLocation('/');
      const headers = { authorization: `Bearer ${leaver.token}` };
      cy.request({ url: '/api/login/login_refresh/', headers, failOnStatusCode: false })
        .its('status')
        .should('equal', 401);
    });
  });

  it('keeps a half-filled form through a top-bar link and Back, until the user confirms leaving', () => {
    const prompt = () =>
      cy
        .findByRole('alertdialog')
        .should('contain', 'Press OK to go back discarding any unsaved changes');
    cy.visitAs('admin', '/courses');
    cy.findAllByRole('link', { name: 'New Course' }).first().click();
    fill({ Title: 'Half done' });

    followTopBarLink('Queries');
    prompt().findByRole('button', { name: 'Cancel' }).click();
    cy.window().then(({ history }) => history.back());
    prompt().findByRole('button', { name: 'Cancel' }).click();
    expectLocation('/newCourse');
    cy.findByLabelText('Title').should('have.value', 'Half done');

    followTopBarLink('Queries');
    prompt();
    cy.checkAccessibility();
    prompt().findByRole('button', { name: 'OK' }).click();
    cy.findByRole('tab', { name: /Unanswered/ });
  });

  it('contains a module that fails to load, and Retry loads it', () => {
    let reachable = false;
    cy.clearBrowserCache();
    cy.intercept('/assets/mfe-webinars/**', (request) => reachable || request.reply(503));
    cy.visitAs(vet, '/webinar');
    cy.findByRole('heading', { name: 'This page could not be shown' });
    followTopBarLink('Courses');
    cy.findByRole('tab', { name: 'My courses' });

    followTopBarLink('Webinars');
    cy.findByRole('button', { name: 'Retry' })
      .then(() => void (reachable = true))
      .click();
    cy.findByRole('tab', { name: 'Registered' });
  });

  it('contains a module that crashes, and Retry brings it back', () => {
    cy.on('uncaught:exception', () => false);
    cy.intercept(
      { url: '/api/vetcourses/explore_course_details/*', times: 1 },
      { count: 1, results: null },
    );
    cy.visitAs(vet, '/courses');
    cy.findByRole('heading', { name: 'This page could not be shown' });
    topBar().should('be.visible');
    cy.checkAccessibility();
    press('Retry');
    cy.findAllByRole('article').should('have.length.above', 0);
  });

  it('rejects a chunk that fails its integrity check', () => {
    cy.clearBrowserCache();
    cy.intercept('/assets/mfe-webinars/module.*', {
      body: 'window.tampered = true',
      headers: { 'content-type': 'text/javascript' },
    });
    cy.visitAs(vet, '/webinar');
    cy.findByRole('heading', { name: 'This page could not be shown' });
    cy.window().should('not.have.property', 'tampered');
  });
});
