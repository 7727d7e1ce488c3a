import '@testing-library/cypress/add-commands';
import './people';
import './portal';

// Browsers report this when a layout takes one more frame to settle. Nothing has gone wrong.
Cypress.on('uncaught:exception', ({ message }) => !message.includes('ResizeObserver loop'));

afterEach(() => cy.setClock(null));

// `--env modules=mfe-queries@1.2.0|mfe-auth@2.0.0` runs a suite against those published versions.
beforeEach(() => {
  if (Cypress.env('modules')) cy.setCookie('vp_try', Cypress.env('modules'));
});
