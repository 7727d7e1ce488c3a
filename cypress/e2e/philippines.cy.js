import { followLink, logInFromHere, press } from '../support/steps';

const { port } = new URL(Cypress.config('baseUrl'));
const home = `http://learn.ph.test:${port}/`;

describe('a .ph host, on a phone', { viewportWidth: 360, viewportHeight: 740 }, () => {
  beforeEach(() => {
    cy.requires('local host');
    cy.visit(home);
  });

  it("has its own logo and heading, and offers a vet their own country's courses", () => {
    cy.findByRole('link', { name: 'Vet Portal Philippines' })
      .find('img')
      .should('have.attr', 'src')
      .and('contain', 'philippines');
    cy.findByRole('heading', { level: 1 }).should('contain', 'Philippines');
    cy.checkAccessibility();

    cy.makeCourse({ course_country: ['India'] }).as('elsewhere');
    cy.makeCourse({ course_country: ['Philippines'] }).as('here');
    cy.makeVet({ countryCode: '+63', phone_number: '9171234567' }).then(function (vet) {
      cy.visit(`${home}courses`);
      logInFromHere(vet);
      cy.findByRole('article', { name: this.here.title });
      cy.findByRole('article', { name: this.elsewhere.title }).should('not.exist');
      followLink(this.here.title);
      press('Enroll');
      press('Continue');
      cy.findByText('Clean milk production');
      cy.location('hostname').should('equal', 'learn.ph.test');
    });
  });
});
