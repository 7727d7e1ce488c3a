import type { Audience } from '@vetportal/contract/audience';
import type { Release } from '@vetportal/contract/manifest';
import { withNext } from '@vetportal/contract/portal-path';
import type { VetTemplate } from '@vetportal/contract/template';
import type { FastifyRequest } from 'fastify';
import type { Storage } from '../../../platform/storage/storage';
import { predictInitialScreen, type InitialScreen } from '../initial-screen';
import { prerender, selectVetTemplate, type PrerenderedPage, type Site } from './prerender';
import { createTemplateLoader } from './template-loader';

interface FirstScreen {
  screen?: InitialScreen;
  prerendered?: PrerenderedPage;
  vetTemplate?: VetTemplate;
  isLoginInstead?: boolean;
}

type ScreenPreparer = (
  request: FastifyRequest,
  releases: Release[],
  audience: Audience,
  site: Site,
  url?: string,
) => Promise<FirstScreen>;

/** A visitor gets the page's HTML, and a vet its template. If that fails, React renders the page. */
export function createScreenPreparer(storage: Storage): ScreenPreparer {
  const loadTemplate = createTemplateLoader(storage);

  const prepare: ScreenPreparer = async (request, releases, audience, site, url = request.url) => {
    const screen = predictInitialScreen(url, releases, audience);
    try {
      const template = screen && (await loadTemplate(screen));
      if (template && audience === 'vet')
        return { screen, vetTemplate: selectVetTemplate(template, screen, site) };
      if (!template || audience !== 'visitor') return { screen };
      const prerendered = await prerender(request, template, screen, site);
      if (prerendered !== 'missing') return { screen, prerendered };
    } catch (err) {
      request.log.warn({ err, module: screen?.release.name }, 'A page was sent without its HTML');
      return { screen };
    }
    // A preview with nothing to show gives way to the login page.
    if (!screen.route.preview || url !== request.url) return { screen };
    const login = await prepare(request, releases, audience, site, withNext('/login', url));
    return { ...login, isLoginInstead: true };
  };
  return prepare;
}
