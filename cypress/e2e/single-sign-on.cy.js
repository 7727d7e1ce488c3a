import { followLink, press } from '../support/steps';

it('single sign-on rejects a non-admin, returns an admin to the requested page, and logs out', () => {
  cy.requires('own portal');
  cy.task('signOnPortal').then(({ url, issuer, admin }) => {
    cy.visit(`${url}/management`);

    cy.task('signOnAs', 'stranger@example.org');
    followLink('Login as Admin');
    cy.findByText(/not an admin of this portal/);

    // The provider would otherwise remember the stranger.
    cy.clearAllCookies();
    cy.visit(`${url}/management`);
    cy.task('signOnAs', admin);
    followLink('Login as Admin');
    cy.findByRole('heading', { level: 1, name: 'Management' });
    cy.url().should('equal', `${url}/management`);

    cy.window().then(({ localStorage }) => {
      const { token } = JSON.parse(localStorage.getItem('vetportal.login')).state;
      press(/Account menu/);
      press('Logout');
      cy.origin(issuer, () => {
        cy.contains('button', 'Sign out').click();
      });
      cy.findByRole('heading', { name: 'Login' });
      cy.request({
        url: `${url}/api/login/login_refresh/`,
        auth: { bearer: token },
        failOnStatusCode: false,
      })
        .its('status')
        .should('equal', 401);
    });
  });
});

after(() => cy.task('closeSignOnPortal'));
