// Limits the Brotli size of the scripts and styles that a page needs before it is usable.
import budgets from '@vetportal/test-support/byte-budgets.json';

const getAssetRequests = ({ performance }) =>
  performance.getEntriesByType('resource').filter(({ name }) => /\.(m?js|css)$/.test(name));
const getUniqueUrls = (requests) => [...new Set(requests.map(({ name }) => name))];

/** Yields the files that came over the network, and not from the cache. */
const getDownloads = () =>
  cy.window().then((tab) => {
    expect(getAssetRequests(tab), 'files of the shell and one module').to.have.length.above(3);
    return getUniqueUrls(getAssetRequests(tab).filter(({ transferSize }) => transferSize > 0));
  });

/** Asserts that the files requested since the last call total at most `budget` kB. */
function expectWithinBudget(name, budget) {
  cy.window().then((tab) => {
    const files = getUniqueUrls(getAssetRequests(tab));
    expect(files, 'files of a module').to.have.length.above(3);
    tab.performance.clearResourceTimings();
    cy.task('brotliBytes', files).then((bytes) => {
      const kB = Math.ceil(bytes / 1000);
      cy.task('print', `    ${name}: ${kB} kB in ${files.length} files (budget ${budget} kB)`);
      cy.wrap(kB).should('be.at.most', budget);
    });
  });
}

function waitForList(module) {
  cy.get(`[data-module="${module}"]:not(#prerendered)`).findByRole('tabpanel');
  cy.findAllByRole('status', { name: 'Loading' }).should('not.exist');
}

function navigateWithinBudget(link, module, who, budget = budgets.anotherList) {
  cy.findByRole('button', { name: 'Open menu' }).click();
  cy.findByRole('dialog').findByRole('link', { name: link }).click();
  waitForList(module);
  expectWithinBudget(`Then ${who} ${link}`, budget);
}

describe('a visit stays within its budget', () => {
  let vet;
  before(() => {
    cy.makeVet().then((created) => (vet = created));
    cy.makeCourse();
  });

  beforeEach(() => {
    cy.viewport(360, 740);
    cy.clearBrowserCache();
    // Data Saver turns off the shell's prefetching.
    cy.on('window:before:load', ({ navigator }) =>
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
    );
  });

  // The shell sets this cookie at every login.
  function visitAsReturningUser(who, path) {
    cy.setCookie('vp_hint', who === 'admin' ? 'admin.0' : 'vet.0');
    cy.visitAs(who, path);
  }

  it('for the login page', () => {
    cy.visit('/login');
    cy.get('[data-module="mfe-auth"]:not(#prerendered)').findByLabelText('Password');
    expectWithinBudget('Login', budgets.login);
  });

  it("for the visitor's home", () => {
    cy.visit('/');
    cy.get('[data-module="mfe-learner"]:not(#prerendered)').should('contain', 'Curated courses');
    expectWithinBudget("Visitor's home", budgets.visitorHome);
  });

  it("for a vet's course list, and the other modules' lists after it", () => {
    visitAsReturningUser(vet, '/courses');
    waitForList('mfe-learner');
    cy.findAllByRole('article').should('have.length.above', 0);
    expectWithinBudget('Course list', budgets.courses);
    navigateWithinBudget('Webinars', 'mfe-webinars', "a vet's");
    navigateWithinBudget('Queries', 'mfe-queries', "a vet's");
  });

  it("for an admin's lists", () => {
    visitAsReturningUser('admin', '/queries');
    waitForList('mfe-queries');
    cy.window().then(({ performance }) => performance.clearResourceTimings());
    navigateWithinBudget('Courses', 'mfe-authoring', "an admin's", budgets.anotherAdminList);
    navigateWithinBudget('Webinars', 'mfe-webinars', "an admin's", budgets.anotherAdminList);
    navigateWithinBudget('Management', 'mfe-management', "an admin's", budgets.anotherAdminList);
  });

  it('on a repeat visit, which downloads nothing, and after a release, which downloads only what changed', () => {
    cy.requires('own portal', 'built-in modules');
    visitAsReturningUser(vet, '/queries');
    waitForList('mfe-queries');
    getDownloads().should('not.be.empty');
    cy.visit('/queries');
    waitForList('mfe-queries');
    getDownloads().should('be.empty');

    cy.task('buildNextRelease').then((dist) =>
      cy.task('vetportal', { args: ['module', 'publish', dist] }),
    );
    cy.visit('/queries');
    cy.get('html[data-edited]');
    waitForList('mfe-queries');
    // Roll back before asserting, so that other suites get the built-in release even on failure.
    cy.task('vetportal', { args: ['module', 'rollback', 'mfe-queries'] });
    getDownloads().should((files) => {
      expect(files, `the entry and the page's chunk, of ${files}`).to.have.length(
        budgets.filesAfterRelease,
      );
      for (const file of files) expect(file).to.contain('/assets/mfe-queries/');
    });
  });
});
