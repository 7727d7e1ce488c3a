import { password } from '../support/accounts';
import { quiz } from '../support/content';
import { followLink, logInFromHere, openTab, playToEnd } from '../support/steps';

const audio = {
  call: 'createedit_lesson',
  data: { content_name: 'A farmer explains', file_type: 'Audio' },
  files: { file_url: 'lesson.mp3' },
};

it('progress, grades and files survive a restart', () => {
  cy.requires('own portal');
  cy.viewport(360, 740);
  cy.makeVet().then((vet) => {
    cy.makeCourse({ chapters: { Basics: [audio, quiz('Final quiz')] } }).then((course) => {
      cy.finishFirstChapter(vet, course);
      cy.task('restartPortal');

      cy.visit('/courses');
      logInFromHere({ email: vet.email, password });
      openTab('My courses');
      followLink(course.title);
      openTab('Grades');
      cy.findByRole('tabpanel').should('contain', 'Final quiz').and('contain', 'PASS');
      cy.checkAccessibility();
      openTab('Certificate');
      cy.findByRole('tabpanel').should('contain', vet.name);
      openTab('Overview');
      cy.findByRole('list', { name: 'Chapters' })
        .findByRole('button', { name: /A farmer explains/ })
        .click();
      playToEnd('audio');
    });
  });
});
