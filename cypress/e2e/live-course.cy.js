import { quiz, reading } from '../support/content';
import {
  attach,
  chooseAction,
  expectDialogClosed,
  field,
  fill,
  openTab,
  press,
} from '../support/steps';

const chapters = {
  'Finding it': [reading('Signs'), quiz('First test')],
  'Treating it': [reading('Drugs'), reading('Dry cows')],
};

function deleteRow(name) {
  chooseAction(name, 'Delete');
  cy.findByRole('dialog', { name: 'Confirm delete?' }).should('contain', 'gets the certificate');
  press('Yes');
  cy.findByRole('button', { name: `Actions for ${name}` }).should('not.exist');
  expectDialogClosed();
}

describe('an admin edits a course that a vet is half-way through', () => {
  beforeEach(() => {
    cy.makeVet().as('vet');
    cy.makeCourse({ chapters }).as('course');
    cy.then(function () {
      cy.finishFirstChapter(this.vet, this.course);
      cy.visitAs('admin', `/newCourse?id=${this.course.id}&tab=curriculum`);
    });
    cy.findByText(/^1 vet is enrolled/);
  });

  it('keeps their grade and their unlocked chapter through a new lesson and a new answer', function () {
    cy.findByRole('region', { name: 'Finding it' }).within(() => press('Add lesson'));
    fill({ 'Lesson name': 'Sampling' });
    attach('Lesson file', 'lesson.mp4');
    cy.checkAccessibility();
    press('Save');
    expectDialogClosed();

    cy.intercept('POST', '**/move_lesson/').as('move');
    cy.findByRole('button', { name: 'Reorder Sampling' }).type('{upArrow}');
    cy.wait('@move');

    press('Edit First test');
    press('Edit question 1');
    field('Option 1 is correct').uncheck();
    field('Option 2 is correct').check();
    cy.checkAccessibility();
    press('Save question');
    cy.findByText('Question edited successfully!');
    cy.findByText('Save question').should('not.exist');
    cy.checkAccessibility();
    press('Done');

    cy.visitAs(this.vet, `/course/${this.course.id}`);
    cy.findByText('40% complete');
    cy.findByRole('list', { name: 'Chapters' })
      .invoke('text')
      .should('match', /Signs.*Sampling.*First test/);
    cy.findByRole('button', { name: /^Drugs Reading Material/ }).should('be.enabled');
    openTab('Grades');
    cy.findByRole('tabpanel').should('contain', 'First test').and('contain', '100.00%');
  });

  it('completes the course for them once their remaining lessons are deleted', function () {
    deleteRow('Signs');
    deleteRow('Treating it');

    cy.visitAs(this.vet, `/course/${this.course.id}?tab=certificate`);
    cy.findByText('100% complete');
    cy.findByRole('heading', { name: 'Certificate of completion' });
  });
});
