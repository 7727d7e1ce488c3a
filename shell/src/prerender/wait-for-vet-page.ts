// Both `early.ts` and the shell bundle this file, so it keeps its state on `globalThis`.
import { vetTemplateElementId } from '@vetportal/contract/template';

const globalState = globalThis as { vetportalPagePainted?: Promise<unknown> };

/** React could show no data sooner either, but it brings the top bar and what is kept offline. */
const maxWaitMs = 3000;

const waitForPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Resolves once the page has been painted, or could not be filled. */
export function announceFilling(filled?: Promise<void>): Promise<unknown> {
  const painted = Promise.resolve(filled).then(waitForPaint, () => undefined);
  if (document.getElementById(vetTemplateElementId)) globalState.vetportalPagePainted = painted;
  return painted;
}

/** With its scripts cached, the shell is ready before a vet's page, which React would then delay. */
export async function waitForVetPage(): Promise<void> {
  const timeout = new Promise((resolve) => setTimeout(resolve, maxWaitMs));
  await Promise.race([globalState.vetportalPagePainted, timeout]);
  document.getElementById(vetTemplateElementId)?.remove();
}
