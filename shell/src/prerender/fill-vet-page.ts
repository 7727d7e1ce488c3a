// A page load carries no token, so a vet's page comes as a template. The early script fills it in
// from the calls that it has started, and it is then like a visitor's page that came as HTML.
import type { Country } from '@vetportal/contract/countries';
import { escapeHtml } from '@vetportal/contract/escape';
import { fillTemplate } from '@vetportal/contract/fill-template';
import {
  prerenderedElementId,
  responsesElementId,
  vetTemplateElementId,
  type VetTemplate,
} from '@vetportal/contract/template';
import { peekPrefetchedResponse } from '../api/read-ahead';

/** Shows nothing if a call fails, or if the shell has started by the time that they are answered. */
export async function fillVetPage(token: string, country?: Country | null): Promise<void> {
  const holder = document.getElementById(vetTemplateElementId);
  if (!(holder instanceof HTMLTemplateElement)) return;
  const { content } = holder;
  const { portalName, variants } = JSON.parse(
    content.firstElementChild?.textContent ?? '',
  ) as VetTemplate;
  const variant = variants.find((each) => each.country === country);
  if (!variant) return;

  const responses = await Promise.all(
    variant.reads.map(async ({ request }) => peekPrefetchedResponse(request, token)),
  );
  if (!holder.isConnected || responses.some((response) => response?.status !== 200)) return;
  const reads = responses.map((response) => response?.body);
  const markup = fillTemplate(variant.body, { portalName, reads }, { escape: escapeHtml });
  const byCall = Object.fromEntries(variant.reads.map(({ call }, index) => [call, reads[index]]));

  (content.querySelector(`#${prerenderedElementId} > div`) as Element).innerHTML = markup;
  (content.getElementById(responsesElementId) as Element).textContent = JSON.stringify(byCall);
  holder.parentElement?.replaceChildren(content);
}
