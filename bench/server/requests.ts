import { Agent, request as httpRequest } from 'node:http';
import { encodeCall, type Call } from '@vetportal/contract/call';
import { adminToken, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import type { ListUse } from '@vetportal/test-support/api/list-calls';
import type { Server } from './portal';

/** Encoded in advance, so that encoding is never timed. */
export interface Request {
  method: Call['method'];
  path: string;
  headers: Record<string, string>;
  body?: Buffer;
}

export function requestFor(call: Call, token?: string, input?: object): Request {
  const { method, url, body } = encodeCall(call, input as never);
  return {
    method,
    path: url,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && Buffer.from(JSON.stringify(body)),
  };
}

export async function uploadFor(call: Call, token: string, input: object): Promise<Request> {
  const { method, url, body } = encodeCall(call, input as never);
  const form = new Response(body as FormData);
  const type = form.headers.get('content-type') ?? '';
  const headers = { authorization: `Bearer ${token}`, 'content-type': type };
  return { method, path: url, headers, body: Buffer.from(await form.arrayBuffer()) };
}

/** Each iteration uses a different vet. */
export function requestOf({ call, input }: ListUse, turn: number): Request {
  const token = call.audience === 'admin' ? adminToken : vetToken(1 + ((turn * 37) % 10_000));
  return requestFor(call, token, input(turn));
}

export const fileAt = (path: string): Request => ({ method: 'GET', path, headers: {} });

// `node:http` rather than `fetch`, whose overhead would distort the server's timings.
const keptAlive = new Agent({ keepAlive: true });

/** Resolves with the response body. Rejects on any status but 2xx. */
export function send({ port }: Server, { body, ...request }: Request, agent = keptAlive) {
  return new Promise<Buffer>((resolve, reject) => {
    httpRequest({ host: '127.0.0.1', port, agent, ...request }, (response) => {
      const pieces: Buffer[] = [];
      response.on('data', (piece: Buffer) => pieces.push(piece)).on('error', reject);
      response.on('end', () => {
        const { statusCode = 0 } = response;
        const answer = Buffer.concat(pieces);
        if (statusCode < 300) resolve(answer);
        else reject(new Error(`${request.path}: ${statusCode} ${answer.toString()}`));
      });
    })
      .on('error', reject)
      .end(body);
  });
}

export const jsonOf = <Answer>(answer: Buffer) => JSON.parse(answer.toString()) as Answer;

/** In milliseconds. */
export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
