// Both `early.ts` and the shell bundle this file, so it keeps its state in the page.
import { prerenderedElementId } from '@vetportal/contract/template';

/** A form that is sent with GET, such as a search, does the same with or without scripts. */
const needsScript = 'button:not(form[method="get"] *), [data-needs-script]';

/**
 * Defers the last press of a control in the page's HTML until its script has arrived. Enter in a
 * form counts as a press of its button.
 */
export function deferClicks(): void {
  const page = document.getElementById(prerenderedElementId);
  page?.addEventListener('click', (event) => {
    const control = (event.target as Element).closest(needsScript);
    if (!control || page.id !== prerenderedElementId) return;
    event.preventDefault();
    page.querySelector('[data-deferred-click]')?.removeAttribute('data-deferred-click');
    control.setAttribute('data-deferred-click', '');
  });
}

export function repeatDeferredClick(page: HTMLElement): void {
  page.removeAttribute('id');
  const control = page.querySelector<HTMLElement>('[data-deferred-click]');
  control?.removeAttribute('data-deferred-click');
  control?.click();
}
