import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { ResponseOf } from '@vetportal/contract/call';
import type { RequestError } from '@vetportal/contract/host';
import { refreshLogin } from '@vetportal/contract/login-state';
import type { Manifest } from '@vetportal/contract/manifest';
import { listModuleSettings, type ModuleSettings } from '@vetportal/contract/module-data';
import {
  answerLocally,
  createLocalData,
  type LocalData,
  type LocalRequest,
} from '../data/local-data';

/** A module that the development server serves. */
export interface LocalModule {
  folder: string;
  manifest: Manifest;
}

const getDataFile = ({ folder }: LocalModule) => join(folder, '.cache', 'dev-data.json');

function readData(module: LocalModule): LocalData {
  const file = getDataFile(module);
  return existsSync(file)
    ? (JSON.parse(readFileSync(file, 'utf8')) as LocalData)
    : createLocalData();
}

function writeData(module: LocalModule, data: LocalData): void {
  mkdirSync(dirname(getDataFile(module)), { recursive: true });
  writeFileSync(getDataFile(module), JSON.stringify(data, null, 2));
}

const vetAudiences = {
  Incomplete_Profile: 'incomplete',
  Unregistered: 'awaiting',
  registered: 'vet',
} as const;

function toUser(login: ResponseOf<typeof refreshLogin>): LocalRequest['user'] {
  const { id, permissions, admin_countries: adminCountries } = login;
  const audience = login.user_type === 'Admin' ? 'admin' : vetAudiences[login.registration_status];
  return { id, audience, permissions, adminCountries };
}

/**
 * Answers a call for modules' data. A local module's is in a file in its folder, so that it works
 * unpublished, and so that a draft schema never writes to the portal. The rest is the portal's.
 */
export async function answerDataRequest(
  request: IncomingMessage,
  modules: LocalModule[],
  portalUrl: string,
): Promise<Response> {
  const { url = '', method } = request;
  const headers = new Headers();
  for (const name of ['authorization', 'content-type', 'idempotency-key']) {
    if (request.headers[name]) headers.set(name, String(request.headers[name]));
  }
  const json = await text(request);
  const forward = () => fetch(portalUrl + url, { method, headers, body: json || undefined });
  if (url === listModuleSettings.path) return withLocalSettings(await forward(), modules);

  const body = JSON.parse(json || '{}') as { module?: string };
  const module = modules.find(({ manifest }) => manifest.name === body.module);
  if (!module) return forward();

  let user: LocalRequest['user'] = { audience: 'visitor' };
  if (headers.has('authorization')) {
    const login = await fetch(portalUrl + refreshLogin.path, { headers });
    if (!login.ok) return login;
    user = toUser((await login.json()) as ResponseOf<typeof refreshLogin>);
  }
  try {
    const data = readData(module);
    const answer = answerLocally(module.manifest, data, { url, body, user });
    writeData(module, data);
    return answer === undefined ? new Response(null, { status: 204 }) : Response.json(answer);
  } catch (error) {
    const { status = 400, message, code, fields } = error as Partial<RequestError>;
    return Response.json({ message, code, fields }, { status });
  }
}

async function withLocalSettings(response: Response, modules: LocalModule[]): Promise<Response> {
  if (!response.ok) return response;
  const released = ((await response.json()) as ModuleSettings[]).filter(
    ({ module }) => !modules.some(({ manifest }) => manifest.name === module),
  );
  const local = modules.flatMap((module): ModuleSettings[] => {
    const { name, settings } = module.manifest;
    return settings ? [{ module: name, declaration: settings, ...readData(module).settings }] : [];
  });
  return Response.json([...local, ...released]);
}
