import * as calls from '@vetportal/contract/bulk-mail';
import { getCountryFromHostname } from '@vetportal/contract/countries';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { toMailBrand } from '../branding';
import { loadOrganisation } from '../organisation';
import { loadIsSubscribed, saveSubscription } from './subscriptions';
import { resubscribePath, unsubscribePath, type UnsubscribeLinks } from './unsubscribe-links';
import { renderUnsubscribePage } from './unsubscribe-page';

export function subscriptionRoutes(api: Api, { db, clock }: Platform): void {
  api.handle(calls.readSubscription, async ({ caller }) => ({
    subscribed: await loadIsSubscribed(db, caller.id),
  }));

  api.handle(calls.setSubscription, async ({ tx, caller, body: { subscribed } }) => {
    await saveSubscription(tx, caller.id, subscribed, clock.now());
    return { subscribed };
  });
}

/** The pages behind a message's link. A GET changes nothing, because scanners open every link. */
export function serveUnsubscribePages(
  app: FastifyInstance,
  { db, clock }: Platform,
  links: UnsubscribeLinks,
): void {
  const createHandler =
    (choice?: boolean) => async (request: FastifyRequest, reply: FastifyReply) => {
      const token = String((request.query as Record<string, string | string[] | undefined>).token);
      const accountId = await links.readAccountId(token);
      const country = getCountryFromHostname(request.hostname);
      const brand = toMailBrand(await loadOrganisation(db), country, '');
      if (accountId !== null && choice !== undefined) {
        await saveSubscription(db, accountId, choice, clock.now());
      }
      const link =
        accountId === null
          ? undefined
          : { token, subscribed: choice ?? (await loadIsSubscribed(db, accountId)) };
      // Never a redirect, which RFC 8058 forbids in answer to the POST.
      return reply
        .code(link ? 200 : 404)
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .send(renderUnsubscribePage(brand, link));
    };

  void app.register((pages, _options, done) => {
    // Mail providers send a form in either of its encodings. The token alone says what is meant.
    pages.removeAllContentTypeParsers();
    pages.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, next) => next(null));
    const options = { config: { audience: 'public' } } as const;
    pages.get(unsubscribePath, options, createHandler());
    pages.post(unsubscribePath, options, createHandler(false));
    pages.get(resubscribePath, options, createHandler());
    pages.post(resubscribePath, options, createHandler(true));
    done();
  });
}
