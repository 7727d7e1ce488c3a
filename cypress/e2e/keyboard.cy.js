import { quiz, reading } from '../support/content';
import { activate, tabTo, typeInto } from '../support/keyboard';
import { uniqueEmail, password } from '../support/accounts';
import { unique } from '../support/portal';
import { expectDialogClosed, downloadPdf, topBar, waitForReact } from '../support/steps';

describe('by keyboard alone', () => {
  it('a visitor signs up, takes a course and downloads its certificate', function () {
    const email = uniqueEmail();
    cy.requires('mailbox');
    cy.makeCourse({ chapters: { Basics: [reading('Signs'), quiz('Test')] } }).as('course');

    cy.visit('/');
    waitForReact();
    activate('link', 'Sign Up');
    typeInto({ Email: email, Password: password, 'Confirm password': `${password}{enter}` });
    cy.findByRole('heading', { name: 'Check your email' });
    cy.codeSentTo(email).then((code) => typeInto({ OTP: `${code}{enter}` }));
    typeInto({
      'Full name': 'Asha Rao',
      'Phone number': '9876543210',
      Occupation: 'S',
      'Clinic name': 'College',
      Address: 'Hill Road',
      City: 'Kochi',
      State: 'T',
      'Pin code': '600007',
    });
    activate('checkbox', /Accept/, 'Space');
    activate('button', 'Submit');
    cy.findByRole('heading', { name: 'Registration completed successfully' });

    cy.api('admin', 'POST /api/usermanagement/admin/user_homepage/', {
      json: { status: 'Pending', search: [email] },
    }).then(({ results: [{ id }] }) => cy.approve(id));
    cy.reload();
    tabTo(topBar().findByRole('link', { name: 'Courses' }));
    cy.realPress('Enter');
    cy.then(() => {
      tabTo(cy.findByRole('searchbox', { name: 'Search courses' }));
      cy.realType(`${this.course.title}{enter}`);
      cy.findAllByRole('article').should('have.length', 1);
      activate('link', this.course.title);
    });

    activate('button', 'Enroll');
    activate('button', 'Continue');
    cy.findByText('Clean milk production');
    activate('button', 'Next lesson');
    cy.findByRole('button', { name: 'Start Quiz' }).should('be.enabled');
    activate('button', 'Start Quiz');
    activate('radio', 'CMT', 'Space');
    activate('button', 'Submit the quiz');
    cy.focused().should('contain', 'You passed');
    cy.findByRole('dialog').within(() => activate('button', 'View certificate'));
    downloadPdf('certificate.pdf', () => activate('button', 'Download certificate')).should(
      'contain',
      'Asha Rao',
    );
  });

  it("an admin renames a category from its menu, and the focus returns to that menu's button", () => {
    const suffix = unique('');
    cy.makeCategory().then((name) => {
      cy.visitAs('admin', `/management?tab=categories&q=${encodeURIComponent(name)}`);
      activate('button', `Actions for ${name}`);
      cy.focused().should('have.text', 'Edit');
      cy.realPress('Enter');
      cy.focused().should('have.value', name);
      cy.realPress('End');
      cy.realType(`${suffix}{enter}`);
      expectDialogClosed();
      cy.focused().should('have.attr', 'aria-label', `Actions for ${name}${suffix}`);
    });
  });
});
