// What a cold visit must download before the page is usable: script and styles, in Brotli.
function holdTo(name, budget) {
  cy.window().then(({ performance }) => {
    const requested = performance.getEntriesByType('resource').map((entry) => entry.name);
    const files = [...new Set(requested)].filter((url) => /\/assets\/.*\.(m?js|css)$/.test(url));
    expect(files, 'files of the shell and one module').to.have.length.above(3);
    cy.task('brotliBytes', files).then((bytes) => {
      const kB = Math.ceil(bytes / 1000);
      cy.task('print', `    ${name}: ${kB} kB in ${files.length} files (budget ${budget} kB)`);
      cy.wrap(kB).should('be.below', budget);
    });
  });
}

describe('a cold visit stays within its budget', () => {
  beforeEach(() => {
    cy.viewport(360, 740);
    cy.clearBrowserCache();
  });

  it('for the login page', () => {
    cy.visit('/login');
    cy.findByLabelText('Password').should('be.visible');
    holdTo('Login', 330);
  });

  it("for the visitor's home", () => {
    cy.visit('/');
    cy.findByRole('heading', { name: 'Curated courses' }).should('exist');
    holdTo("Visitor's home", 360);
  });

  it("for a vet's course list", () => {
    cy.makeVet().then((vet) => cy.visitAs(vet, '/courses'));
    cy.findAllByRole('article').should('have.length.above', 0);
    holdTo('Course list', 425);
  });
});
