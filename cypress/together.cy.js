// Runs the suites that the configuration names as one spec, which saves starting a browser for each.
for (const name of Cypress.env('together')) {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it must run inside the block
  describe(name, () => void require(`./e2e/${name}.cy.js`));
}
