// The connection drops after the server receives the request, and the user presses again.
import { uniqueEmail, password } from '../support/accounts';
import { unique } from '../support/portal';
import {
  attach,
  expectDialogClosed,
  field,
  fill,
  followLink,
  openTab,
  press,
} from '../support/steps';

function pressTwiceOverLostResponse(path, button) {
  // Drop every response until the page shows the error, since the browser itself may retry.
  let dropResponses = true;
  cy.intercept('POST', path, (request) => {
    if (dropResponses) request.continue((response) => response.send({ forceNetworkError: true }));
  });
  press(button);
  cy.contains('The portal could not be reached').then(() => (dropResponses = false));
  press(button);
}

it('a correct OTP is accepted again on retry', () => {
  const email = uniqueEmail();
  cy.requires('mailbox');
  cy.visitAs(null, '/');
  followLink('Sign Up');
  fill({ Email: email, Password: password, 'Confirm password': `${password}{enter}` });
  cy.findByRole('button', { name: 'Submit OTP' });
  cy.codeSentTo(email).then((OTP) => fill({ OTP }));
  pressTwiceOverLostResponse('/api/login/verify_email_otp/', 'Submit OTP');
  field('Full name');
  cy.api(null, 'POST /api/login/user_login/', { form: { username: email, password } }).then(
    ({ data }) => cy.task('noteUnlistedAccount', data.id),
  );
});

it('a chapter, and a lesson with its file, are each added once', () => {
  const [chapter, lesson] = [unique('Treatment'), unique('Doses')];
  cy.makeCourse().then(({ id }) => {
    cy.visitAs('admin', `/newCourse?id=${id}`);
    openTab('Curriculum');
    press('Add chapter');
    fill({ 'Chapter name': chapter });
    pressTwiceOverLostResponse('/api/curriculum/admin/createedit_chapter/', 'Save');
    expectDialogClosed();

    cy.findAllByRole('button', { name: /^Add lesson/ })
      .last()
      .click();
    fill({ 'Lesson name': lesson });
    field('Lesson type').select('Reading Material');
    attach('Lesson file', 'reading.pdf');
    pressTwiceOverLostResponse('/api/curriculum/admin/createedit_lesson/', 'Save');
    expectDialogClosed();

    cy.api('admin', `GET /api/curriculum/admin/getcontent/${id}/`).then((chapters) => {
      const getNames = (list) => list.map(({ content_name }) => content_name);
      expect(getNames(chapters)).to.deep.equal(['Basics', chapter]);
      expect(getNames(chapters[1].lessons)).to.deep.equal([lesson]);
    });
  });
});
