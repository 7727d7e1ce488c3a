import {
  encodeCall,
  getOperationName,
  type ResponseOf,
  type Call,
  type Failure,
  type Input,
} from '@vetportal/contract/call';
import type { FastifyInstance, LightMyRequestResponse } from 'fastify';

/** Calls the real app without a socket. The demo loads its content this way, and tests use it. */
export interface LocalClient {
  token?: string;
  /** The response body. An error is thrown, with its `status`, `message`, `code` and `fields`. */
  call<C extends Call>(call: C, input?: Input<C>, idempotencyKey?: string): Promise<ResponseOf<C>>;
  /** The whole response, whatever its status. */
  send<C extends Call>(
    call: C,
    input?: Input<C>,
    idempotencyKey?: string,
  ): Promise<LightMyRequestResponse>;
}

export function createLocalClient(app: () => FastifyInstance, token?: string): LocalClient {
  const send: LocalClient['send'] = (call, input, idempotencyKey) => {
    const { method, url, body } = encodeCall(call, input);
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
    };
    return app().inject({ method, url, headers, payload: body });
  };

  return {
    token,
    send,
    async call(call, input, idempotencyKey) {
      const response = await send(call, input, idempotencyKey);
      const status = response.statusCode;
      if (status >= 400) {
        const { message, ...details } = response.json<Failure>();
        throw Object.assign(new Error(message, { cause: getOperationName(call) }), {
          status,
          ...details,
        });
      }
      const download = call.download && new Blob([new Uint8Array(response.rawPayload)]);
      return (call.response ? response.json() : download) as ResponseOf<typeof call>;
    },
  };
}
