import { configure } from '@testing-library/cypress';
import '@testing-library/cypress/add-commands';
import 'cypress-real-events';
import './accessibility';
import './content';
import './accounts';
import './portal';

// A query fails many times while a page loads. Printing the whole DOM for each failure would block
// the thread that is loading the page.
configure({
  _disableExpensiveErrorDiagnostics: true,
  getElementError: (message) => new Error(message),
});

// Browsers report this when a layout takes one more frame to settle. Nothing has gone wrong.
Cypress.on('uncaught:exception', ({ message }) => !message.includes('ResizeObserver loop'));

// After a real key press, a page with unsaved input would open the browser's own "Leave site?"
// prompt, which Electron never answers. Every later test of the spec would then time out.
Cypress.on('window:before:load', (page) => {
  page.BeforeUnloadEvent.prototype.preventDefault = () => {};
});

// A service worker would outlive its test, and hide requests from `cy.intercept`. It is tested in
// system/offline.test.ts.
Cypress.on('window:before:load', (page) => {
  delete page.Navigator.prototype.serviceWorker;
});

afterEach(() => {
  if (!Cypress.env('lacks').clock) cy.setClock(null);
});

// `--env modules=mfe-queries@1.2.0|mfe-auth@2.0.0` runs a suite against those published versions.
beforeEach(() => {
  if (Cypress.env('modules')) cy.setCookie('vp_try', Cypress.env('modules'));
});
