import '@testing-library/cypress/add-commands';
import './people';
import './portal';

// Browsers report this when a layout takes one more frame to settle. Nothing has gone wrong.
Cypress.on('uncaught:exception', ({ message }) => !message.includes('ResizeObserver loop'));

afterEach(() => cy.setClock(null));
