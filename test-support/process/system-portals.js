import { afterAll } from '@jest/globals';
import { logIn } from '@vetportal/contract/credentials';
import { portalProcess } from './portal-process.js';
import { localClient } from '@vetportal/server/src/platform/http/local-client';
import { createTestSite, testServers } from '../portal/sites';

if (!testServers.postgres) throw new Error('Run these tests with "npm run test:services".');

const leftovers = [];

/** Registers a function to run after the file's tests, in reverse order of registration. */
export const atEnd = (undo) => leftovers.unshift(undo);

afterAll(async () => {
  for (const undo of leftovers) await undo();
});

export async function newSite(servers) {
  const site = await createTestSite(servers);
  atEnd(() => site.remove());
  return site;
}

/** A process for this site. With S3 it gets its own data folder, as if on another machine. */
export async function processFor({ environment }, settings = {}, command = undefined) {
  const DATA_DIR = environment.S3_BUCKET ? undefined : environment.DATA_DIR;
  const all = {
    ...environment,
    DATA_DIR,
    LOG_LEVEL: 'silent',
    EMBEDDED_FSYNC: undefined,
    ...settings,
  };
  const portal = await portalProcess(all, command);
  atEnd(async () => {
    await portal.stop('SIGKILL');
    await portal.close();
  });
  return portal;
}

/** Runs a command such as `backup FILE` to completion, and returns its output. */
export const command = async (site, args, settings) =>
  (await processFor(site, settings)).start(args, /never ready/);

/** A client that makes calls over HTTP, round-robin across `portals`. */
export function clientOf(portals, token) {
  let turn = 0;
  const nextUrl = () => [portals].flat().at(turn++ % [portals].flat().length).url;
  async function inject({ method, url, headers, payload }) {
    const isJson = payload && !(payload instanceof FormData);
    const response = await fetch(nextUrl() + url, {
      method,
      headers: { ...headers, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(payload) : payload,
    });
    const rawPayload = Buffer.from(await response.arrayBuffer());
    return { statusCode: response.status, rawPayload, json: () => JSON.parse(rawPayload) };
  }
  return { ...localClient(() => ({ inject }), token), nextUrl };
}

/** Adds an admin from the command line, before the portal starts. Returns a function to log in. */
export async function addAdmin(site) {
  const username = 'admin@example.org';
  const [, password] = /Password: (\S+)/.exec(await command(site, ['admin', 'add', username]));
  return async (portals) => {
    const { id_token } = await clientOf(portals).call(logIn, { body: { username, password } });
    return clientOf(portals, id_token);
  };
}

export const statusOf = async (client, call, input) => (await client.send(call, input)).statusCode;

export async function bytesAt(url) {
  const response = await fetch(url);
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}
