import {
  encodeCall,
  type ResponseOf,
  type Call,
  type Failure,
  type Input,
} from '@vetportal/contract/call';
import { releaseTokenExpiredCode } from '@vetportal/contract/releases';

/** Makes a call to the running portal at VETPORTAL_URL, authenticated by VETPORTAL_TOKEN. */
export async function callPortal<C extends Call>(
  call: C,
  input?: Input<C>,
): Promise<ResponseOf<C>> {
  const { VETPORTAL_URL: portalUrl = '', VETPORTAL_TOKEN: token = '' } = process.env;
  if (!/^https?:/.test(portalUrl) || !URL.canParse(portalUrl)) {
    throw new Error(
      'Set VETPORTAL_URL to the address of a running portal, such as https://learn.example.org.',
    );
  }
  const needsToken = call.audience !== 'public';
  if (needsToken && !/^[\w-]+$/.test(token.trim())) {
    throw new Error("Set VETPORTAL_TOKEN to a module's release token, or an admin's login token.");
  }

  const { method, url, body } = encodeCall(call, input);
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(new URL(url, portalUrl), {
    method,
    headers: {
      ...(needsToken && { authorization: `Bearer ${token.trim()}` }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : body,
  }).catch((error: Error) => {
    const reason = (error.cause as Error | undefined)?.message ?? error.message;
    throw new Error(`Cannot reach the portal at VETPORTAL_URL: ${reason}`, { cause: error });
  });

  const responseBody: unknown = await response.json().catch(() => undefined);
  const failure = responseBody as Failure | undefined;
  if (needsToken && response.status === 401) {
    const reason =
      failure?.code === releaseTokenExpiredCode
        ? failure.message
        : 'it is wrong, expired or revoked.';
    throw new Error(`The portal does not accept VETPORTAL_TOKEN: ${reason}`);
  }
  if (response.ok && responseBody !== undefined) return responseBody as ResponseOf<C>;
  const message =
    failure?.message ?? `VETPORTAL_URL answered ${response.status}, and not as a portal does.`;
  throw Object.assign(new Error(message), { code: failure?.code });
}
