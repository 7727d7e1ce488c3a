const standards = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const loadingSelector = '[data-loading], [aria-label="loading" i], [aria-busy="true"]';
// antd sets these transition classes before the browser reports any running animation.
const animatingSelector =
  '[class*="ant-"]:is([class*="-appear"], [class*="-enter"], [class*="-leave"])';

let installAxe;

/** Compiles axe here, because the portal's Content Security Policy blocks injected scripts. */
function loadAxe(page) {
  if (!installAxe) {
    cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((source) => {
      installAxe = new Function('window', source);
    });
  }
  return cy.then(() => {
    if (!page.axe) installAxe(page);
    return page.axe;
  });
}

function expectSettled({ document }) {
  const count = (selector) => document.querySelectorAll(selector).length;
  expect(count('main h1'), 'main headings').to.be.above(0);
  expect(count(loadingSelector), 'parts still loading').to.equal(0);
  expect(count(animatingSelector), 'parts still moving').to.equal(0);
}

/**
 * Makes axe deterministic by disabling animations and un-sticking bars and alerts: fading text has
 * less contrast, and a sticky element covers whatever is scrolled under it. Returns the undo.
 */
function freezePage(page) {
  const { document } = page;
  const floating = [...document.querySelectorAll('body *')].filter(
    (element) =>
      element.matches('[aria-label="Alerts"]') ||
      page.getComputedStyle(element).position === 'sticky',
  );
  const style = document.createElement('style');
  style.textContent = `* { animation: none !important; transition: none !important }
    [data-unpinned] { position: relative !important; inset: auto !important }`;
  document.head.append(style);
  for (const element of floating) element.setAttribute('data-unpinned', '');
  return () => {
    style.remove();
    for (const element of floating) element.removeAttribute('data-unpinned');
  };
}

function formatViolation({ id, help, nodes }) {
  return nodes.map(({ html, failureSummary }) => `${id}: ${help}\n${html}\n${failureSummary}`);
}

/** Waits for the page to settle, then yields its violations, or those of the topmost dialog. */
Cypress.Commands.add('accessibilityFaults', () =>
  cy
    .window({ log: false })
    .should(expectSettled)
    .then((page) =>
      loadAxe(page).then({ timeout: 60_000 }, async (axe) => {
        const { document } = page;
        const undo = freezePage(page);
        const dialog = [...document.querySelectorAll('[role="dialog"], dialog[open]')].at(-1);
        const { violations } = await axe.run(dialog ?? document, {
          runOnly: standards,
          resultTypes: ['violations'],
        });
        undo();

        const { scrollWidth, clientWidth } = document.documentElement;
        const overflowFaults =
          scrollWidth > clientWidth ? ['reflow: the page scrolls sideways'] : [];
        return [...violations.flatMap(formatViolation), ...overflowFaults];
      }),
    ),
);

Cypress.Commands.add('checkAccessibility', () =>
  cy.accessibilityFaults().then((faults) => {
    if (faults.length > 0) throw new Error(`Not accessible:\n\n${faults.join('\n\n')}`);
  }),
);
