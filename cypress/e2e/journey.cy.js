import { newAddress, password } from '../support/people';
import { unique } from '../support/portal';

const vet = { email: newAddress(), name: unique('Asha Rao') };
const title = unique('Clean milk on small farms');
const category = unique('Dairy');
const certificate = `${Cypress.config('downloadsFolder')}/certificate.pdf`;

const field = (label) => cy.findByLabelText(label, { selector: 'input, select, textarea' });
const press = (name) => cy.findByRole('button', { name }).click();
const follow = (name) =>
  cy.findByRole('navigation', { name: 'Main' }).findByRole('link', { name }).click();
const attach = (label, file) => field(label).selectFile(`server/fixtures/${file}`, { force: true });

function fill(values) {
  for (const [label, text] of Object.entries(values)) field(label).type(text, { delay: 0 });
}

function inDialog(steps) {
  cy.findByRole('dialog').within(steps);
  cy.findByRole('dialog').should('not.exist');
}

function logInAsVet(path) {
  cy.visit(path);
  fill({ Email: vet.email, Password: `${password}{enter}` });
}

function logInAsAdmin() {
  cy.task('admin').then((admin) => {
    if (!admin.password) return cy.visitAs('admin', '/');
    cy.visit('/login');
    cy.findByRole('link', { name: 'Login as Admin' }).click();
    cy.findByRole('heading', { name: 'Admin Login' });
    fill({ Email: admin.email, Password: `${admin.password}{enter}` });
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

function playToEnd(element) {
  cy.get(element)
    .should(([media]) => expect(media.duration).to.be.above(1))
    .then(([media]) => {
      media.muted = true;
      return media.play();
    });
  cy.get(element).should(([media]) => expect(media.ended, 'ended').to.equal(true));
}

function answer(option) {
  cy.findByRole('radio', { name: option }).check();
  press('Submit the quiz');
}

describe('from sign-up to certificate', () => {
  it('a visitor signs up with the code from the mail, and fills in the profile', () => {
    cy.visit('/');
    cy.findByRole('banner').findByRole('link', { name: 'Sign Up' }).click();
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
    cy.findByRole('navigation', { name: 'Main' }).should('not.exist');
  });

  it('an admin approves them, and publishes a course of two chapters', () => {
    logInAsAdmin();
    follow('Management');
    cy.findByRole('tab', { name: /Pending Users/ }).click();
    cy.findByRole('row', { name: new RegExp(vet.email) })
      .findByRole('checkbox')
      .check();
    press('Approve Selection');
    inDialog(() => press('Yes'));
    cy.findByText('Selected users have been approved');

    cy.findByRole('tab', { name: 'Categories' }).click();
    press('New Category');
    inDialog(() => fill({ 'Category name': `${category}{enter}` }));

    follow('Courses');
    cy.findAllByRole('link', { name: 'New Course' }).first().click();
    fill({ Title: title, Description: 'From udder to can.', 'Creator name': 'Dr Test Author' });
    field('Category').select(category);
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
      press('Save quiz');
    });

    press('Publish course');
    inDialog(() => press('Yes'));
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
      press('Next lesson');
      playToEnd('audio');
      press('Next lesson');
      cy.findByText('Clean milk production');
      press('Next lesson');

      press('Start Quiz');
      answer('Once a month');
      cy.findByText('0.00%');
      press('Retry');
      answer('After milking');
      cy.findByText('100.00%');
      cy.findByText('Course is completed');
      press('View certificate');
    });

    press('Download certificate');
    cy.readFile(certificate, 'latin1').should('match', /%%EOF\s*$/);
    cy.task('pdfText', certificate).should('contain', vet.name).and('contain', title);
  });

  it('after a restart it is all still there', function () {
    cy.task('admin').then(({ password }) => password ?? this.skip());
    cy.task('restartPortal');
    logInAsVet('/courses');
    cy.findByRole('tab', { name: 'My courses' }).click();
    cy.findByRole('link', { name: title }).click();

    cy.findByRole('tab', { name: 'Grades' }).click();
    cy.findByRole('tabpanel').should('contain', 'Final quiz').and('contain', 'PASS');
    cy.findByRole('tab', { name: 'Certificate' }).click();
    cy.findByRole('tabpanel').should('contain', vet.name);
    cy.findByRole('tab', { name: 'Overview' }).click();
    cy.findByRole('list', { name: 'Chapters' })
      .findByRole('button', { name: /A farmer explains/ })
      .click();
    playToEnd('audio');
  });
});
