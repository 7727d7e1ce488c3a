/**
 * Makes a call as `who`: 'admin', a person from `makeVet`, or null for a visitor. `request` is `{
 * json }` or `{ form, files }`, where `files` maps part names to files in server/fixtures.
 */
Cypress.Commands.add('api', (who, call, request = {}) =>
  cy.task('api', { token: who?.token ?? who, call, ...request }),
);

/**
 * Skips the test, or in a `before` hook the suite, if the portal lacks one of `features`: 'clock',
 * 'mailbox', 'local host', 'own portal', 'built-in modules' or 'public pages'. The run lists it
 * at the end, with the reason.
 */
Cypress.Commands.add('requires', (...features) => {
  const reason = features.map((feature) => Cypress.env('lacks')[feature]).find(Boolean);
  if (!reason) return;
  cy.task('noteSkip', { title: Cypress.currentTest.titlePath, reason });
  cy.then(function () {
    this.skip();
  });
});

/** Yields the newest email to `address` that contains the text, as `{ subject, text }`. */
Cypress.Commands.add('mailTo', (address, containing) => {
  cy.requires('mailbox');
  return cy.task('mailTo', { address, containing });
});

Cypress.Commands.add('codeSentTo', (address) =>
  cy.mailTo(address, 'Code: ').then(({ text }) => /^Code: (\d{6})$/m.exec(text)[1]),
);

/** Sets the server's clock until the test ends, and runs the scheduled jobs that are then due. */
Cypress.Commands.add('setClock', (now) => {
  cy.requires('clock');
  return cy.task('setClock', { now });
});

/** A name that no other test or run has used. Whatever bears one is deleted after the run. */
export const unique = (name) =>
  `${name} ${Cypress.env('mark')}${Math.random().toString(36).slice(2, 6)}`;

/** Creates a category, and yields its name. */
Cypress.Commands.add('makeCategory', () =>
  cy
    .api('admin', 'POST /api/category/create_category/', {
      json: { category_name: unique('Category') },
    })
    .its('category_name'),
);

/** Released files are cached as immutable, and a cached response cannot be intercepted. */
Cypress.Commands.add('clearBrowserCache', () =>
  Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }),
);
