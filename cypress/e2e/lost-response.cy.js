// The connection drops after the server receives the request, and the user presses again.
import { newAddress, password } from '../support/people';
import { unique } from '../support/portal';
import { attach, dialogHasClosed, field, fill, followLink, openTab, press } from '../support/steps';

function pressTwiceOverLostResponse(path, button) {
  // Drop every response until the page shows the error, since the browser itself may retry.
  let losing = true;
  cy.intercept('POST', path, (request) => {
    if (losing) request.continue((response) => response.send({ forceNetworkError: true }));
  });
  press(button);
  cy.contains('The portal could not be reached').then(() => (losing = false));
  press(button);
}

it('a correct OTP is accepted again on retry', () => {
  const email = newAddress();
  cy.visitAs(null, '/');
  followLink('Sign Up');
  fill({ Email: email, Password: password, 'Confirm password': `${password}{enter}` });
  cy.findByRole('button', { name: 'Submit OTP' });
  cy.codeSentTo(email).then((OTP) => fill({ OTP }));
  pressTwiceOverLostResponse('/api/login/verify_email_otp/', 'Submit OTP');
  field('Full name');
});

it('a chapter, and a lesson with its file, are each added once', () => {
  const [chapter, lesson] = [unique('Treatment'), unique('Doses')];
  cy.makeCourse().then(({ id }) => {
    cy.visitAs('admin', `/newCourse?id=${id}`);
    openTab('Curriculum');
    press('Add chapter');
    fill({ 'Chapter name': chapter });
    pressTwiceOverLostResponse('/api/curriculum/admin/createedit_chapter/', 'Save');
    dialogHasClosed();

    cy.findAllByRole('button', { name: /^Add lesson/ })
      .last()
      .click();
    fill({ 'Lesson name': lesson });
    field('Lesson type').select('Reading Material');
    attach('Lesson file', 'reading.pdf');
    pressTwiceOverLostResponse('/api/curriculum/admin/createedit_lesson/', 'Save');
    dialogHasClosed();

    cy.api('admin', `GET /api/curriculum/admin/getcontent/${id}/`).then((chapters) => {
      const names = (list) => list.map(({ content_name }) => content_name);
      expect(names(chapters)).to.deep.equal(['Basics', chapter]);
      expect(names(chapters[1].lessons)).to.deep.equal([lesson]);
    });
  });
});
