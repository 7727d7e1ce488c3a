import { uniqueEmail, password } from '../support/accounts';
import { unique } from '../support/portal';
import {
  attach,
  downloadPdf,
  field,
  fill,
  followTopBarLink,
  followLink,
  inDialog,
  logIn,
  logInFromHere,
  openTab,
  playToEnd,
  press,
  topBar,
} from '../support/steps';

const vet = { email: uniqueEmail(), name: unique('Asha Rao') };
const title = unique('Clean milk on small farms');
const category = unique('Dairy');

function logInAsVet(path) {
  cy.visit(path);
  logInFromHere({ email: vet.email, password });
}

function logInAsAdmin() {
  cy.task('admin').then((admin) => {
    if (!admin.password) return cy.visitAs('admin', '/');
    cy.visit('/login');
    followLink('Login as Admin');
    cy.findByRole('heading', { name: 'Admin Login' });
    logIn(admin);
  });
}

function addChapter(name) {
  press('Add chapter');
  inDialog(() => fill({ 'Chapter name': `${name}{enter}` }));
}

function addLesson(chapter, name, type, file) {
  cy.findByRole('region', { name: chapter }).findByRole('button', { name: 'Add lesson' }).click();
  inDialog(() => {
    fill({ 'Lesson name': name });
    field('Lesson type').select(type);
    attach('Lesson file', file);
    press('Save');
  });
}

function submitAnswer(option) {
  cy.findByRole('radio', { name: option }).check();
  press('Submit the quiz');
}

describe('from sign-up to certificate', () => {
  before(() => cy.requires('mailbox'));

  it('a visitor signs up with the code from the mail, and fills in the profile', () => {
    cy.visit('/');
    followLink('Sign Up');
    fill({ Email: vet.email, Password: password, 'Confirm password': `${password}{enter}` });
    cy.findByRole('button', { name: 'Submit OTP' });
    cy.codeSentTo(vet.email).then((code) => fill({ OTP: `${code}{enter}` }));

    fill({ 'Full name': vet.name, 'Phone number': '98765 43210' });
    field('Occupation').select('Government Vet');
    fill({
      'Clinic name': 'District Hospital',
      Address: '1 Hill Road',
      City: 'Anand',
      'Pin code': '388001',
    });
    field('State').select('Gujarat');
    cy.findByRole('checkbox', { name: /Accept/ }).check();
    press('Submit');

    cy.findByRole('heading', { name: 'Registration completed successfully' });
    topBar().should('not.exist');
  });

  it('an admin approves them, and publishes a course of two chapters', () => {
    logInAsAdmin();
    followTopBarLink('Management');
    openTab(/Pending Users/);
    cy.findByRole('row', { name: new RegExp(vet.email) })
      .findByRole('checkbox')
      .check();
    cy.checkAccessibility();
    press('Approve Selection');
    inDialog(() => press('Yes'));
    cy.findByText('Selected users have been approved');

    followTopBarLink('Courses');
    cy.findAllByRole('link', { name: 'New Course' }).first().click();
    fill({ Title: title, Description: 'From udder to can.', 'Creator name': 'Dr Test Author' });
    press('New category');
    inDialog(() => fill({ 'Category name': `${category}{enter}` }));
    field('Category').should('have.value', category);
    field('Language').select('English');
    field('India').check();
    attach('Course image', 'cover.jpg');
    press('Proceed to curriculum');

    addChapter('Before milking');
    addLesson('Before milking', 'Washing the udder', 'Video', 'lesson.mp4');
    addLesson('Before milking', 'A farmer explains', 'Audio', 'lesson.mp3');
    addChapter('After milking');
    addLesson('After milking', 'The checklist', 'Reading Material', 'reading.pdf');
    cy.findByRole('region', { name: 'After milking' })
      .findByRole('button', { name: 'Add quiz' })
      .click();
    inDialog(() => {
      fill({
        'Quiz name': 'Final quiz',
        Question: 'When are teats dipped?',
        'Option 1': 'After milking',
        'Option 2': 'Once a month',
      });
      field('Option 1 is correct').check();
      cy.checkAccessibility();
      press('Save quiz');
    });

    press('Publish course');
    inDialog(() => {
      cy.checkAccessibility();
      press('Yes');
    });
    cy.findByRole('tab', { name: 'Published Course', selected: true });
    cy.findByRole('article', { name: title });
  });

  it('the vet takes every lesson on a phone, fails the quiz, passes it and has a certificate', () => {
    cy.viewport(360, 740);
    logInAsVet('/courses');
    cy.findByRole('searchbox').type(`${title}{enter}`, { delay: 0 });
    cy.findAllByRole('article')
      .should('have.length', 1)
      .findByRole('link', { name: title })
      .click();
    press('Enroll');
    cy.findByText('Please complete previous chapters to unlock');

    cy.findByRole('list', { name: 'Chapters' })
      .findByRole('button', { name: /Washing the udder/ })
      .click();
    cy.findByRole('dialog').within(() => {
      playToEnd('video');
      cy.checkAccessibility();
      press('Next lesson');
      playToEnd('audio');
      cy.checkAccessibility();
      press('Next lesson');
      cy.findByText('Clean milk production');
      cy.checkAccessibility();
      press('Next lesson');

      cy.findByRole('button', { name: 'Start Quiz' }).should('be.enabled');
      cy.checkAccessibility();
      press('Start Quiz');
      press('Submit the quiz');
      cy.findByText('Not answered');
      cy.checkAccessibility();
      submitAnswer('Once a month');
      cy.findByText('0.00%');
      // The result must be given as text, and not by colour alone.
      cy.findByText('Incorrect');
      cy.checkAccessibility();
      press('Retry');
      submitAnswer('After milking');
      cy.findByText('100.00%');
      cy.findByText('Correct');
      cy.findByText('Course is completed');
      cy.checkAccessibility();
      press('View certificate');
    });

    cy.checkAccessibility();
    downloadPdf('certificate.pdf', () => press('Download certificate'))
      .should('contain', vet.name)
      .and('contain', title);
  });
});
