import { authenticatorRequiredCode, logIn } from '@vetportal/contract/credentials';
import { encodeCall, type Failure, type ResponseOf } from '@vetportal/contract/call';
import { maxLength } from '@vetportal/contract/limits';
import {
  getLoginFormCookie,
  loginFormPath,
  type LoginFormOutcome,
  type LoginFormProblem,
} from '@vetportal/contract/login-form';
import { preloadHintCookie } from '@vetportal/contract/manifest';
import { toPortalPath } from '@vetportal/contract/portal-path';
import type { FastifyInstance, FastifyRequest, LightMyRequestResponse } from 'fastify';
import { callAsSender } from '../../../platform/http/internal-call';
import type { Settings } from '../../../platform/settings';

/** Long enough for the shell to arrive on the slowest network. It deletes the cookie at once. */
const outcomeSeconds = 300;

/**
 * Another site could otherwise log a visitor in to an account of its own. A browser that does not
 * say where a form came from still withholds a `SameSite` cookie from another site's.
 */
function isFromOwnPage({ headers, cookies }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site'];
  return site ? site === 'same-origin' : preloadHintCookie in cookies;
}

function toProblem(response: LightMyRequestResponse): LoginFormProblem {
  const { code } = response.json<Failure>();
  if (code === authenticatorRequiredCode) return 'authenticator';
  if (code === 'account_suspended') return 'suspended';
  if (response.statusCode === 429) return 'too-many';
  return [400, 401].includes(response.statusCode) ? 'credentials' : 'resend';
}

/** Takes the login form from a browser in which no script has run yet, and makes the usual call. */
export function serveLoginForm(app: FastifyInstance, { publicUrl }: Settings): void {
  const secure = publicUrl.startsWith('https:');

  void app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string', bodyLimit: 10_000 },
      (_request, body, next) => next(null, new URLSearchParams(String(body))),
    );

    scope.post<{ Body?: URLSearchParams; Querystring: { next?: unknown } }>(
      loginFormPath,
      { config: { audience: 'public' } },
      async (request, reply) => {
        const next = toPortalPath(request.query.next);
        const setOutcome = (outcome: LoginFormOutcome) =>
          reply.setCookie(getLoginFormCookie(secure), JSON.stringify(outcome), {
            path: '/',
            sameSite: 'strict',
            secure,
            maxAge: outcomeSeconds,
          });
        const returnToForm = (problem: LoginFormProblem) =>
          reply.redirect(`/login?${new URLSearchParams({ ...(next && { next }), problem })}`, 303);
        reply.header('cache-control', 'no-store');
        if (!isFromOwnPage(request)) return returnToForm('resend');

        const getField = (name: string) => request.body?.get(name) ?? '';
        const body = {
          username: getField('username'),
          password: getField('password'),
          authenticator_code: getField('authenticator_code'),
        };
        const { method, url, body: payload } = encodeCall(logIn, { body });
        const { cookie = '', 'user-agent': userAgent = '' } = request.headers;
        const headers = { cookie, 'user-agent': userAgent };
        const response = await callAsSender(request, { method, url, payload, headers });
        if (response.statusCode !== 200) {
          setOutcome({ username: body.username.slice(0, maxLength.email) });
          return returnToForm(toProblem(response));
        }

        reply.header('set-cookie', response.headers['set-cookie'] ?? []);
        setOutcome({ token: response.json<ResponseOf<typeof logIn>>().id_token });
        // So that the next page does not come as a visitor's. The shell then corrects it.
        reply.setCookie(preloadHintCookie, 'vet.99', { path: '/', sameSite: 'lax' });
        return reply.redirect(next ?? '/', 303);
      },
    );
    done();
  });
}
