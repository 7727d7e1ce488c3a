import { uniqueEmail, password } from '../support/accounts';
import { attach, expectLocation, field, fill, followLink, logIn, press } from '../support/steps';

const newPassword = 'Fresh#start42';
const destination = '/search?q=colostrum';
const destinationNotice = 'The link that you followed will open once you are approved.';

function requestCode(email, path = '/signup') {
  cy.requires('mailbox');
  cy.visitAs(null, path);
  fill({ Email: email, Password: password, 'Confirm password': `${password}{enter}` });
  cy.findByRole('heading', { name: 'Check your email' });
}

function enterCode(email) {
  cy.codeSentTo(email).then((code) => field('OTP').clear().type(code));
  press('Submit OTP');
  cy.findByText('Account created. Please create your profile.');
}

function submitProfile() {
  cy.findByRole('button', { name: 'Submit' }).should('be.disabled');
  cy.findByRole('checkbox', { name: /Accept/ }).check();
  press('Submit');
  cy.findByRole('heading', { name: 'Registration completed successfully' });
}

/** A PNG above the 5 MB limit, which only a shrunk copy can pass. Noise does not compress. */
async function createLargePhoto(alpha) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1800, height: 1200 });
  const noise = new ImageData(canvas.width, canvas.height);
  for (let index = 0; index < noise.data.length; index++) {
    noise.data[index] = index % 4 === 3 ? alpha : Math.random() * 256;
  }
  canvas.getContext('2d').putImageData(noise, 0, 0);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  expect(blob.size).to.be.above(5 * 1_048_576);
  const contents = Cypress.Buffer.from(await blob.arrayBuffer());
  return { contents, fileName: 'photo.png', mimeType: 'image/png' };
}

const loadProfile = () =>
  cy
    .window()
    .then(({ localStorage }) =>
      cy.api(
        JSON.parse(localStorage.getItem('vetportal.login')).state,
        'GET /api/usermanagement/profile/',
      ),
    );

describe('sign-up on a phone', { viewportWidth: 360, viewportHeight: 740 }, () => {
  it('with +91 survives a reload at each step, and approval shows without a new login', () => {
    const email = uniqueEmail();
    requestCode(email);
    cy.reload();
    cy.findByText(email);
    enterCode(email);

    fill({ 'Full name': 'Asha Rao', 'Phone number': '+91 98765-43210' });
    field('Occupation').select('Government Vet');
    cy.reload();
    fill({
      'Clinic name': 'District Hospital',
      Address: '1 Hill Road',
      City: 'Thiruvananthapuram',
      'Pin code': '695 001',
    });
    field('State').select('Kerala');
    // The browser shrinks each, and keeps the first one's transparency.
    for (const [alpha, shrunkName] of [
      [200, 'photo.webp'],
      [255, 'photo.jpg'],
    ]) {
      cy.then(() => createLargePhoto(alpha)).then((photo) => {
        attach('Business card', photo);
      });
      cy.findByText(shrunkName);
    }
    submitProfile();

    loadProfile().then((profile) => {
      expect(profile).to.include({
        full_name: 'Asha Rao',
        phone_number: '9876543210',
        clinic_pincode: '695001',
      });
      expect(profile.sas_business_card_path).to.be.a('string');
      cy.approve(profile.id);
    });
    cy.document().trigger('visibilitychange');
    cy.findByRole('heading', { name: 'Continue your courses' });
  });

  it('with +63 asks for no state, and keeps a link for the mail and a first login elsewhere', () => {
    const email = uniqueEmail();
    requestCode(email, `/signup?next=${encodeURIComponent(destination)}`);
    fill({ OTP: '0000{enter}' });
    cy.findByText('Invalid OTP');
    cy.checkAccessibility();
    followLink('Login');
    cy.findByRole('alertdialog')
      .should('contain', 'Press OK to go back')
      .findByRole('button', { name: 'Cancel' })
      .click();
    enterCode(email);

    field('Country code').select('+63');
    field('Occupation').select('Student');
    cy.findByLabelText('State').should('not.exist');
    fill({
      'Full name': 'Jose Peñaflor',
      'Phone number': '0917 123 4567',
      'Clinic name': 'Laguna College',
      Address: '2 Rizal Street',
      City: 'Los Baños',
    });
    submitProfile();
    loadProfile().should('include', {
      country: 'Philippines',
      phone_number: '9171234567',
      clinic_state: 'NA',
      clinic_pincode: '000000',
    });

    cy.findByText(destinationNotice);
    loadProfile().then(({ id }) => {
      // With no stored login, the browser stands for another device.
      cy.visitAs(null, '/login');
      cy.approve(id);
    });
    cy.mailTo(email, 'is approved').its('text').should('contain', destination);
    cy.intercept('POST', '/api/login/clear_destination/').as('clear');
    logIn({ email, password });
    expectLocation(destination);
    cy.wait('@clear');
    cy.visit('/');
    cy.findByRole('heading', { name: 'Continue your courses' });
  });

  it('a link that a waiting vet opens becomes the page that their approval leads to', () => {
    cy.makeVet({ approved: false }).then((vet) => {
      cy.visitAs(vet, destination);
      cy.findByText(destinationNotice);
      expectLocation('/');
      cy.approve(vet.id);
    });
    cy.document().trigger('visibilitychange');
    expectLocation(destination);
  });
});

describe('passwords', () => {
  it('a forgotten password is reset by OTP, and login returns to the requested page', () => {
    cy.makeVet().then(({ email }) => {
      cy.visitAs(null, '/login');
      followLink('Forgot Password');
      cy.findByRole('heading', { name: 'Forgot Password' });
      fill({ Email: `${email}{enter}` });
      cy.mailTo(email, 'set a new password');
      cy.checkAccessibility();
      cy.codeSentTo(email).then((OTP) =>
        fill({ OTP, 'New password': newPassword, 'Confirm password': `${newPassword}{enter}` }),
      );
      cy.findByText('Password Changed Successfully. Please login');
      cy.checkAccessibility();

      cy.visit('/profile');
      logIn({ email, password: newPassword });
      cy.findByRole('heading', { level: 1, name: 'Profile' });
    });
  });

  it('changing a password requires the old one, and logs the vet out', () => {
    cy.makeVet({ approved: false }).then((vet) => {
      cy.visitAs(vet, '/');
      press(/Account menu/);
      cy.checkAccessibility();

      followLink('Change Password');
      fill({
        'Old password': 'Not@theOne1',
        'New password': newPassword,
        'Confirm password': `${newPassword}{enter}`,
      });
      cy.findByText('Incorrect password');
      cy.checkAccessibility();
      field('Old password').clear();
      fill({ 'Old password': `${password}{enter}` });
      cy.findByText('Password changed successfully');

      logIn({ email: vet.email, password: newPassword });
      cy.findByRole('heading', { name: 'Registration completed successfully' });
      cy.mailTo(vet.email, 'Your password was changed');
    });
  });
});
