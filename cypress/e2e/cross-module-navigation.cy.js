// Navigation from one module to another, where the longer journeys do not cover it.
import { unique } from '../support/portal';
import {
  attach,
  field,
  fill,
  followTopBarLink,
  followLink,
  inDialog,
  logInFromHere,
  openTab,
  press,
} from '../support/steps';

const phone = { viewportWidth: 360, viewportHeight: 740 };

const expectModulePage = (module, name) =>
  cy.get(`[data-module="${module}"]`).findByRole('heading', { level: 1, name });

function followInDrawer(name) {
  press('Open menu');
  cy.findByRole('dialog', { name: 'Menu' }).findByRole('link', { name }).click();
}

function submitQuery(button, question) {
  press(button);
  inDialog(() => {
    fill({ Query: question });
    press('Submit');
  });
}

function followQueryBackTo(title) {
  followInDrawer('Queries');
  openTab('My queries');
  cy.findByRole('tab', { name: 'My queries', selected: true });
  followLink(title);
}

describe('a vet on a phone', phone, () => {
  beforeEach(() => cy.makeVet().as('vet'));

  it("goes from a webinar on the visitor's home, through login, to a query and back", function () {
    cy.makeWebinar();
    cy.visitAs(null, '/');
    cy.findByRole('region', { name: 'Upcoming webinars' })
      .findAllByRole('heading', { level: 3 })
      .first()
      .invoke('text')
      .then((title) => {
        followLink(title);
        logInFromHere(this.vet);
        expectModulePage('mfe-webinars', title);
        submitQuery('Post a query', unique('Is it recorded'));
        followQueryBackTo(title);
        expectModulePage('mfe-webinars', title);
      });
  });

  it('asks about a course although their login ends meanwhile, and follows the query back to it', function () {
    const question = unique('Which dose');
    cy.makeCourse().then(({ id, title }) => {
      cy.visitAs(this.vet, `/course/${id}`);
      press('Add a new query');
      fill({ Query: question });
      cy.api(this.vet, 'POST /api/login/revoke/');
      press('Submit');
      cy.findByRole('dialog', { name: 'Your login has ended' }).within(() => {
        field('Password');
        cy.checkAccessibility();

        fill({ Password: `${this.vet.password}{enter}` });
      });
      cy.findByRole('dialog', { name: 'Your login has ended' }).should('not.exist');
      cy.findByText('What was waiting has been sent.');

      followQueryBackTo(title);
      expectModulePage('mfe-learner', title);
    });
  });
});

describe('an admin', () => {
  beforeEach(() => cy.makeVet().as('vet'));

  it("goes from the dashboard to each editor, and a new article reaches a vet's home", function () {
    const title = unique('Calf scours');
    cy.makeCategory().as('category');
    cy.visitAs('admin', '/');
    followLink('New Course');
    expectModulePage('mfe-authoring', 'Create a new Course');
    cy.go('back');
    followLink('Schedule Webinar');
    expectModulePage('mfe-webinars', /webinar/i);
    cy.go('back');
    followLink('Upload Content');

    attach('Upload a PDF', 'reading.pdf');
    field('Article name').clear();
    fill({ 'Article name': title, Author: 'Dr Rao', Description: 'Fluids first.' });
    field('Content Type').select('Article');
    cy.then(() => field('Category').select(this.category));
    field('Species').select('Bovine');
    field('India').check();
    cy.checkAccessibility();
    press('Save');
    cy.findByRole('article', { name: title });

    cy.visitAs(this.vet, '/');
    followLink(title);
    expectModulePage('mfe-learner', title);
  });

  it("confirms a vet's new name and revokes their certificate, and the vet sees both", function () {
    const name = unique('Renamed');
    cy.makeCourse().then((course) => cy.finishFirstChapter(this.vet, course));
    cy.visitAs(this.vet, '/profile');
    field('Full name').clear();
    fill({ 'Full name': `${name}{enter}` });
    cy.findByRole('main').should('contain', name);

    cy.visitAs('admin', `/management?tab=pending&status=Changed`);
    press(this.vet.name);
    inDialog(() => {
      cy.findByRole('table', { name: 'Requested change' }).should('contain', name);
      cy.checkAccessibility();
      press('Confirm change');
    });
    openTab('Certificates');
    cy.findByRole('searchbox', { name: /serial/ }).type(`${this.vet.email}{enter}`, { delay: 0 });
    cy.findAllByRole('article').should('have.length', 1);
    press(/^Actions for/);
    cy.findByRole('menuitem', { name: 'Revoke' }).click();
    inDialog(() => {
      fill({ Reason: 'Taken by someone else' });
      cy.checkAccessibility();
      press('Revoke');
    });

    cy.visitAs(this.vet, '/');
    expectModulePage('mfe-learner', `Welcome, ${name}`);
    followTopBarLink('CPD Record');
    cy.findByText('Not counted. Reason: Taken by someone else');
  });
});
