// User actions on a page. Each finds its target by role or label.

export const field = (label) => cy.findByLabelText(label, { selector: 'input, select, textarea' });

export function fill(values) {
  for (const [label, text] of Object.entries(values)) field(label).type(text, { delay: 0 });
}

/** `file` is a name in server/fixtures, or `{ contents, fileName }`. */
export const attach = (label, file) =>
  // `force`, because the input is transparent and covers its drop zone.
  field(label).selectFile(typeof file === 'string' ? `server/fixtures/${file}` : file, {
    force: true,
  });

export const press = (name) => cy.findByRole('button', { name }).click();

export const openTab = (name) => cy.findByRole('tab', { name }).click();

export const followLink = (name) => cy.findByRole('link', { name }).click();

export const topBar = () => cy.findByRole('navigation', { name: 'Main' });

export const followTopBarLink = (name) => topBar().findByRole('link', { name }).click();

/** Picks an item from the action menu of a card or a row. */
export function chooseAction(subject, action) {
  press(`Actions for ${subject}`);
  cy.findByRole('menuitem', { name: action }).click();
}

export const expectDialogClosed = () => cy.findByRole('dialog').should('not.exist');

/** Runs `steps` within the open dialog, then waits for it to close. */
export function inDialog(steps) {
  cy.findByRole('dialog').within(steps);
  expectDialogClosed();
}

export function logIn({ email, password }) {
  cy.findByRole('form', { name: 'Login' });
  fill({ Email: email, Password: `${password}{enter}` });
}

/** A visitor's page first comes as HTML, and React then replaces the elements of its top bar. */
export const waitForReact = () => cy.get('[data-module]:not(#prerendered) h1');

/** Logs in from a page that a visitor has opened. It is a public page if the portal has those. */
export function logInFromHere(account) {
  waitForReact();
  cy.get('[data-bar]').findByRole('link', { name: 'Login' }).click();
  logIn(account);
}

export const expectLocation = (path) =>
  cy.location().should(({ pathname, search }) => expect(pathname + search).to.equal(path));

/** Yields the text of the PDF that `steps` download. */
export function downloadPdf(name, steps) {
  const path = `${Cypress.config('downloadsFolder')}/${name}`;
  // Empty the file, which an earlier test may have downloaded.
  cy.writeFile(path, '');
  steps();
  cy.readFile(path, 'latin1').should('match', /%%EOF\s*$/);
  return cy.task('pdfText', path);
}

/** `element` is 'video' or 'audio'. */
export function playToEnd(element) {
  cy.get(element)
    .should(([media]) => expect(media.duration).to.be.above(1))
    .then(([media]) => {
      media.muted = true;
      return media.play();
    });
  cy.get(element).should(([media]) => expect(media.ended, 'ended').to.equal(true));
}
