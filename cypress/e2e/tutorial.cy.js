// Builds the very code that docs/modules.md shows.
import { chooseAction, field, fill, followLink, inDialog, openTab, press } from '../support/steps';

const name = 'mfe-doses';
const vetportal = (...args) => cy.task('vetportal', { args: ['module', ...args] });

describe("the tutorial's dose calculator", () => {
  let vet;

  function calculateAsVet() {
    cy.visitAs(vet, '/doses');
    fill({ 'Weight in kg': '10' });
  }

  before(() => {
    cy.requires('own portal', 'built-in modules');
    cy.makeVet().then((created) => (vet = created));
    cy.task('buildTutorialModule', { name, version: '1.0.0' }).then(({ dist }) =>
      vetportal('publish', dist),
    );
  });
  after(() => {
    if (vet) vetportal('remove', name);
  });

  it("has a card on the vet's home, and an admin's edit reaches the vet", () => {
    cy.visitAs('admin', '/management');
    openTab('Doses');
    press('Add row');
    inDialog(() => {
      fill({ Drug: 'Example drug A', 'Dose in mg/kg': '2.5' });
      field('Species').select('Dog');
      cy.checkAccessibility();
      press('Save');
    });

    cy.visitAs(vet, '/');
    cy.get(`[data-extension="${name}.card"]`).should('contain', 'The table has 1 dose.');
    cy.checkAccessibility();
    followLink('Calculate a dose');
    fill({ 'Weight in kg': '10' });
    cy.findByText('Example drug A: 25 mg for 10 kg (Dog)');

    cy.visitAs('admin', `/management?tab=${name}.table`);
    chooseAction('Example drug A, Dog', 'Edit');
    inDialog(() => field('Dose in mg/kg').clear().type('3{enter}'));
    calculateAsVet();
    cy.findByText('Example drug A: 30 mg for 10 kg (Dog)');
  });

  it('has a broken handler, which is found by its source line and rolled back', () => {
    cy.on('uncaught:exception', ({ message }) => !message.includes("reading 'push'"));
    cy.intercept('POST', '/api/releases/failure/').as('report');
    cy.task('buildTutorialModule', { name, version: '1.1.0' }).then(({ dist, files }) => {
      vetportal('publish', dist);
      calculateAsVet();
      press('Save');
      cy.findByRole('region', { name: 'Alerts' }).should('contain', 'Something went wrong');
      cy.wait('@report');

      const lines = files['src/SaveButton.tsx'].split('\n');
      const source = `src/SaveButton.tsx:${lines.findIndex((line) => line.includes('saved.push')) + 1}`;
      vetportal('errors', name).should('contain', source).and('contain', "(reading 'push')");
      cy.visitAs('admin', '/management?tab=releases');
      press(`Show errors of ${name}`);
      cy.findByRole('list', { name: `Errors of ${name}` })
        .should('contain', source)
        .and('contain', 'session.saved.push(summary)');
      cy.checkAccessibility();
    });

    vetportal('rollback', name);
    calculateAsVet();
    press('Save');
    cy.findByRole('heading', { name: 'Your saved doses' })
      .closest('section')
      .should('contain', '30 mg for 10 kg');
  });
});
