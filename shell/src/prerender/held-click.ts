// Both `early.ts` and the shell bundle this file, so it keeps its state in the page.
import { prerenderedElementId } from '@vetportal/contract/template';

/** A form that is sent with GET, such as a search, does the same with or without scripts. */
const needsScript = 'button:not(form[method="get"] *), [data-needs-script]';

/**
 * Holds the last press of a control in the page's HTML until its script has arrived. Enter in a
 * form counts as a press of its button.
 */
export function holdClicks(): void {
  const page = document.getElementById(prerenderedElementId);
  page?.addEventListener('click', (event) => {
    const control = (event.target as Element).closest(needsScript);
    if (!control || page.id !== prerenderedElementId) return;
    event.preventDefault();
    page.querySelector('[data-held]')?.removeAttribute('data-held');
    control.setAttribute('data-held', '');
  });
}

export function repeatHeldClick(page: HTMLElement): void {
  page.removeAttribute('id');
  const control = page.querySelector<HTMLElement>('[data-held]');
  control?.removeAttribute('data-held');
  control?.click();
}
