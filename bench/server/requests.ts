import { Agent, request as httpRequest } from 'node:http';
import { encodeCall, type Call } from '@vetportal/contract/call';
import { adminToken, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import type { ListScenario } from '@vetportal/test-support/api/list-scenarios';
import type { Server } from './harness';

/** Encoded in advance, so that encoding is never timed. */
export interface Request {
  method: Call['method'];
  path: string;
  headers: Record<string, string>;
  body?: Buffer;
}

export function buildRequest(call: Call, token?: string, input?: object): Request {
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

export async function buildMultipartRequest(
  call: Call,
  token: string,
  input: object,
): Promise<Request> {
  const { method, url, body } = encodeCall(call, input as never);
  const form = new Response(body as FormData);
  const type = form.headers.get('content-type') ?? '';
  const headers = { authorization: `Bearer ${token}`, 'content-type': type };
  return { method, path: url, headers, body: Buffer.from(await form.arrayBuffer()) };
}

/** Each iteration uses a different vet. */
export function buildListRequest({ call, input }: ListScenario, iteration: number): Request {
  const token = call.audience.startsWith('admin')
    ? adminToken
    : vetToken(1 + ((iteration * 37) % 10_000));
  return buildRequest(call, token, input(iteration));
}

export const buildFileRequest = (path: string): Request => ({ method: 'GET', path, headers: {} });

// `node:http` rather than `fetch`, whose overhead would distort the server's timings.
const keepAliveAgent = new Agent({ keepAlive: true });

/** Resolves with the response body. Rejects on any status but 2xx. */
export function send({ port }: Server, { body, ...request }: Request, agent = keepAliveAgent) {
  return new Promise<Buffer>((resolve, reject) => {
    httpRequest({ host: '127.0.0.1', port, agent, ...request }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        const { statusCode = 0 } = response;
        const responseBody = Buffer.concat(chunks);
        if (statusCode < 300) resolve(responseBody);
        else reject(new Error(`${request.path}: ${statusCode} ${responseBody.toString()}`));
      });
    })
      .on('error', reject)
      .end(body);
  });
}

export const parseJson = <T>(responseBody: Buffer) => JSON.parse(responseBody.toString()) as T;

/** In milliseconds. */
export async function measureTime(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
