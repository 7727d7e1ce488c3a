import type { FastifyRequest, InjectOptions, LightMyRequestResponse } from 'fastify';

/**
 * Calls the portal's own API, without a socket, for the sender of `request`. The call has their
 * address and host name, so rate limits and the country apply as usual, but none of their cookies.
 */
export function callAsSender(
  request: FastifyRequest,
  call: InjectOptions,
): Promise<LightMyRequestResponse> {
  return request.server.inject({
    ...call,
    remoteAddress: request.ip,
    headers: { host: request.host, ...call.headers },
  });
}
