import { json } from 'node:stream/consumers';
import type { PageDestination } from '@vetportal/contract/destination';
import type { Template } from '@vetportal/contract/template';
import type { Storage } from '../../../platform/storage/storage';
import { readAsset } from '../assets';

export type TemplateLoader = (page: PageDestination) => Promise<Template | undefined>;

const maxCachedTemplates = 100;

/** Keeps the templates that it has read, since a released file never changes. */
export function createTemplateLoader(storage: Storage): TemplateLoader {
  const templates = new Map<string, Template>();
  return async ({ release: { name }, route: { template: file } }) => {
    if (!file) return undefined;
    const key = `${name}/${file}`;
    const template =
      templates.get(key) ?? ((await json(await readAsset(storage, name, file))) as Template);
    if (templates.size >= maxCachedTemplates) templates.clear();
    templates.set(key, template);
    return template;
  };
}
