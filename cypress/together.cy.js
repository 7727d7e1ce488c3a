// Runs the suites that the configuration names as one spec, which saves starting a browser for each.
// Unlike an import, `require` runs a suite's code inside its block.
for (const name of Cypress.env('together'))
  describe(name, () => void require(`./e2e/${name}.cy.js`));
