// Sends native key presses, so that the browser's own focus order is tested.

const maxTabStops = 60;

/** WCAG 2.4.11: the focused control must not be obscured. Its own label does not obscure it. */
function expectNotObscured([control]) {
  const { left, top, width, height } = control.getBoundingClientRect();
  const onTop = control.ownerDocument.elementFromPoint(left + width / 2, top + height / 2);
  const controlOrLabel = control.closest('label') ?? control;
  expect(controlOrLabel.contains(onTop), `${control.outerHTML.slice(0, 80)} is in sight`).to.equal(
    true,
  );
}

/** Presses Tab until the focus is on what `target` yields. */
export function tabTo(target) {
  target.then(([control]) => {
    const step = (stopsLeft) => {
      if (control.ownerDocument.activeElement === control) return;
      if (stopsLeft === 0) throw new Error(`Tab never reaches ${control.outerHTML}`);
      cy.realPress('Tab', { log: false, pressDelay: 0 }).then(() => step(stopsLeft - 1));
    };
    step(maxTabStops);
  });
  cy.focused().should(expectNotObscured);
}

export function activate(role, name, key = 'Enter') {
  tabTo(cy.findByRole(role, { name }));
  cy.realPress(key);
}

/** Types into fields by their labels. In a select, typing picks the option. */
export function typeInto(values) {
  for (const [label, text] of Object.entries(values)) {
    tabTo(cy.findByLabelText(label, { selector: 'input, select, textarea' }));
    cy.realType(text, { delay: 0, pressDelay: 0 });
  }
}
