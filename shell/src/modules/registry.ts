import { registryElementId, type RegistryEntry } from '@vetportal/contract/manifest';

/** The released modules, which the server writes into the page. */
export function readRegistry(): RegistryEntry[] {
  const json = document.getElementById(registryElementId)?.textContent ?? '[]';
  return JSON.parse(json) as RegistryEntry[];
}
