import { cp, mkdir, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { logIn } from '@vetportal/contract/credentials';
import { root } from '../run';
import { createPortalProcess, toTestCommand } from './portal-process.js';
import { createLocalClient } from '@vetportal/server/src/platform/http/local-client';
import { createTestSite, testServers } from '../portal/sites';

if (!testServers.postgres) throw new Error('Run these tests with "npm run test:services".');

const cleanups = [];

/** Registers a function to run after the file's tests, in reverse order of registration. */
export const addCleanup = (cleanUp) => cleanups.unshift(cleanUp);

afterAll(async () => {
  for (const cleanUp of cleanups) await cleanUp();
});

export async function createSite(servers, options) {
  const site = await createTestSite(servers, options);
  addCleanup(() => site.remove());
  return site;
}

export async function createTempFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-system-'));
  addCleanup(() => rm(folder, { recursive: true }));
  return folder;
}

/** Copies this release, without the folders that `isLeftOut` picks, and gives its command. */
export async function copyRelease(isLeftOut = () => false) {
  const folder = await createTempFolder();
  await mkdir(join(folder, 'server'));
  for (const name of await readdir(root)) {
    if (name !== 'server' && !isLeftOut(name)) await symlink(join(root, name), join(folder, name));
  }
  for (const part of ['server/dist', 'server/migrations']) {
    await cp(join(root, part), join(folder, part), { recursive: true });
  }
  return { folder, command: toTestCommand(join(folder, 'server/dist/cli.js')) };
}

/**
 * The command of a release whose only module is the login. It is for tests that open no other page,
 * so that their first start stores fewer files.
 */
export const copySmallRelease = async () =>
  (await copyRelease((name) => name.startsWith('mfe-') && name !== 'mfe-auth')).command;

/** A process for this site. With S3 it gets its own data folder, as if on another machine. */
export async function createSiteProcess({ environment }, settings = {}, command = undefined) {
  const DATA_DIR = environment.S3_BUCKET ? undefined : environment.DATA_DIR;
  const env = {
    ...environment,
    DATA_DIR,
    LOG_LEVEL: 'silent',
    EMBEDDED_FSYNC: undefined,
    ...settings,
  };
  const portal = await createPortalProcess(env, command);
  addCleanup(async () => {
    await portal.stop('SIGKILL');
    await portal.close();
  });
  return portal;
}

/** Runs a command such as `backup FILE` to completion, and returns its output. */
export const runCommand = async (site, args, settings) =>
  (await createSiteProcess(site, settings)).start(args, /never ready/);

/** A client that makes calls over HTTP, round-robin across `portals`. */
export function createHttpClient(portals, token) {
  let requestCount = 0;
  const nextUrl = () => [portals].flat().at(requestCount++ % [portals].flat().length).url;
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
  return { ...createLocalClient(() => ({ inject }), token), nextUrl };
}

/** Adds an admin from the command line, before the portal starts. Returns a function to log in. */
export async function addAdmin(site) {
  const username = 'admin@example.org';
  const [, password] = /Password: (\S+)/.exec(await runCommand(site, ['admin', 'add', username]));
  return async (portals) => {
    const { id_token } = await createHttpClient(portals).call(logIn, {
      body: { username, password },
    });
    return createHttpClient(portals, id_token);
  };
}

export const fetchStatus = async (client, call, input) =>
  (await client.send(call, input)).statusCode;

export async function fetchBytes(url) {
  const response = await fetch(url);
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}
