import { fill, followTopBarLink, followLink, press, topBar } from '../support/steps';

// A published version is immutable, so each run needs new ones.
const runId = Math.floor(Date.now() / 1000);
const [good, broken] = [`1.1.${runId}`, `1.2.${runId}`];
const brokenPage = `export default function Page(): never { throw new Error('Broken on purpose'); }`;

const vetportal = (args, token) => cy.task('vetportal', { args: ['module', ...args], token });
const loadRegistry = () => cy.api(null, 'GET /api/releases/registry/');

function expectQueriesVersion(version) {
  cy.get(`[data-module="mfe-queries"][data-version="${version}"]`).findByRole('tab', {
    name: 'My queries',
  });
}

describe('a team releases its module on a running portal', () => {
  let vet;
  let builtIn;
  let brokenBuild;

  before(() => {
    cy.requires('own portal', 'built-in modules');
    cy.makeVet().then((created) => (vet = created));
    loadRegistry().then(
      ({ entries }) =>
        (builtIn = entries.find(({ live }) => live?.name === 'mfe-queries').live.version),
    );
    cy.task('buildModule', {
      name: 'mfe-queries',
      version: broken,
      files: { 'src/vet-queries/VetQueriesPage.tsx': brokenPage },
    }).then((dist) => (brokenBuild = dist));
  });

  it('with its own token, changing no other file, while an old tab keeps working', () => {
    cy.visitAs('admin', '/management?tab=releases');
    press('New token');
    cy.findByRole('dialog').within(() => {
      fill({ Module: 'mfe-queries', Label: 'Queries team{enter}' });
      cy.findByLabelText('Token').invoke('text').as('token', { type: 'static' });
      cy.checkAccessibility();
    });

    cy.visitAs(vet, '/courses');
    cy.findByRole('tab', { name: 'My courses' });
    cy.window().then((tab) => (tab.neverReloaded = true));
    loadRegistry().then(function (before) {
      cy.task('buildModule', { name: 'mfe-queries', version: good }).then((dist) =>
        vetportal(['publish', dist], this.token),
      );
      loadRegistry().then((after) => {
        const withoutQueries = ({ shell, entries }) => [
          shell,
          entries.filter(({ live }) => live.name !== 'mfe-queries'),
        ];
        expect(withoutQueries(after)).to.deep.equal(withoutQueries(before));
      });
    });

    // The tab has not refetched the registry, and can still load the old version's chunks.
    followTopBarLink('Queries');
    expectQueriesVersion(builtIn);
    cy.findAllByRole('button', { name: 'Add a new query' }).first().click();
    cy.findByRole('dialog').findByRole('textbox').type('Half a question');

    // Refetching the registry does not disturb the open page.
    cy.intercept('/api/releases/registry/').as('registry');
    cy.document().then((page) => page.dispatchEvent(new Event('visibilitychange')));
    cy.wait('@registry');
    cy.findByRole('dialog').findByRole('textbox').should('have.value', 'Half a question').clear();
    cy.findByRole('dialog').findByRole('button', { name: 'Close' }).click();

    followTopBarLink('Courses');
    cy.findByRole('tab', { name: 'My courses' });
    followTopBarLink('Queries');
    expectQueriesVersion(good);
    cy.window().its('neverReloaded').should('equal', true);
  });

  it('and a broken staged release is contained, then rolled back automatically', () => {
    cy.on('uncaught:exception', ({ message }) => !message.includes('Broken on purpose'));
    vetportal(['publish', brokenBuild, '--percent', '0']).should(
      'contain',
      `${broken} is staged at 0%`,
    );

    // At 0% only someone who presses "Try it" gets the release, and they see it fail.
    cy.visitAs('admin', '/management?tab=releases');
    press('Try it');
    cy.findByRole('complementary', { name: 'Release on trial' }).should('contain', broken);
    cy.checkAccessibility();
    press('Stop trying');
    cy.findByRole('complementary', { name: 'Release on trial' }).should('not.exist');
    cy.findByRole('button', { name: 'Try it' });

    vetportal(['publish', brokenBuild, '--percent', '99']);
    cy.intercept('POST', '/api/releases/failure/').as('report');
    const visitAsNewVets = (vetsLeft) =>
      cy.makeVet().then((each) => {
        // One account in a hundred is outside the 99% rollout.
        if ((each.id * 37) % 100 === 99) return visitAsNewVets(vetsLeft);
        cy.visitAs(each, '/queries');
        cy.wait('@report')
          .its('request.body')
          .should('include', { version: broken, cause: 'code' });
        expectQueriesVersion(good);
        if (vetsLeft > 1) visitAsNewVets(vetsLeft - 1);
      });
    visitAsNewVets(3);

    cy.api('admin', 'GET /api/login/login_refresh/').then(({ email }) =>
      cy.mailTo(email, `mfe-queries ${broken} was rolled back`),
    );
    cy.visitAs('admin', '/management?tab=releases');
    cy.findByRole('row', { name: new RegExp(broken) })
      .should('contain', 'Not in use')
      .and('contain', '3 errors, 3 accounts')
      .and('contain', 'Broken on purpose');
    cy.checkAccessibility();
  });

  it('and an admin can log in and roll back although no module loads', () => {
    cy.clearBrowserCache();
    cy.intercept('/assets/mfe-*/**', { statusCode: 503 });
    cy.visitAs(null, '/login');
    followLink('Admins: roll back a release');
    cy.task('admin').then(({ email, password }) => {
      if (!password) return cy.visitAs('admin', '/rescue');
      cy.findByLabelText('Email');
      cy.checkAccessibility();
      fill({ Email: email, Password: `${password}{enter}` });
    });
    cy.findByRole('region', { name: 'mfe-queries' })
      .findByRole('button', { name: 'Roll back' })
      .click();
    cy.findByRole('region', { name: 'mfe-queries' }).should('contain', `Live: ${builtIn}`);
    cy.checkAccessibility();
  });

  it('and a seventh module appears, with its route and its link', () => {
    const name = `mfe-notes${runId}`;
    cy.task('buildNewModule', name).then((dist) => vetportal(['publish', dist]));
    vetportal(['list']).should('match', new RegExp(`${name} +1.0.0 +live`));

    cy.visitAs(vet, '/');
    followTopBarLink(`Notes${runId}`);
    cy.findByText(`You are logged in as ${vet.email}.`);
    press('Say hello');
    cy.findByRole('region', { name: 'Alerts' }).should('contain', `Hello from ${name}`);

    vetportal(['remove', name]);
    cy.reload();
    cy.location('pathname').should('equal', '/');
    topBar().should('not.contain', 'Notes');
  });
});
