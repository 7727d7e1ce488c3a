import { callAudiences, type Audience, type CallAudience } from '@vetportal/contract/audience';
import type { Country } from '@vetportal/contract/countries';
import type { Permission, Role } from '@vetportal/contract/permissions';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ForbiddenError, UnauthorizedError } from '../errors';
import { isDownloadLink } from './download-links';

/** Who is making a request, as their token says. */
export interface Caller {
  id: number;
  loginId: number;
  audience: Exclude<Audience, 'visitor'>;
  email: string;
  name: string;
  /** Null for an admin, and for a vet without a profile. */
  country: Country | null;
  /** Null for a vet. */
  role: Role | null;
  /** The countries that an admin manages: all for a master admin, and none for a speaker. */
  adminCountries: readonly Country[];
  permissions: readonly Permission[];
  /** The page that a new vet asked for before they were approved. */
  destination?: string | null;
  /** In an admin's mutation, the countries that its scope found. Its audit entries record them. */
  affectedCountries?: readonly Country[];
}

/** The module team that owns a release token. */
export interface Team {
  module: string;
  label: string;
}

/** Looks up the owner of a token. */
export interface TokenResolvers {
  caller: (token: string) => Promise<Caller | null>;
  /** The caller that a download link was made for. */
  linkOwner: (url: string) => Promise<Caller | null>;
  team: (token: string) => Promise<Team | null>;
}

/** Finds the token of a request that has no Authorization header, such as from a cookie. */
export type FindToken = (request: FastifyRequest) => Promise<string | undefined>;

export function getBearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

declare module 'fastify' {
  interface FastifyContextConfig {
    audience?: CallAudience;
    permission?: Permission;
    findToken?: FindToken;
    /** A download link may take the place of the token. */
    isDownload?: boolean;
  }
  interface FastifyRequest {
    caller: Caller | null;
    team: Team | null;
    /** The caller's token. Empty on a public route, and for a download link. */
    token: string;
  }
}

/** Only an admin who must first set up an authenticator app has no permission at all. */
export function assertAdminHasPermissions({ audience, permissions }: Caller): void {
  if (audience !== 'admin' || permissions.length > 0) return;
  throw new ForbiddenError('This portal requires an authenticator app. Set yours up first.', {
    code: 'authenticator_setup_required',
  });
}

/** Enforces the audience and permission that each route declares, before any of the body is read. */
export function guardRoutes(app: FastifyInstance, resolvers: TokenResolvers): void {
  app.decorateRequest('caller', null);
  app.decorateRequest('team', null);
  app.decorateRequest('token', '');

  app.addHook('onRoute', ({ config, method, url }) => {
    if (!config?.audience) throw new Error(`${String(method)} ${url} declares no audience.`);
  });

  app.addHook('onRequest', async (request) => {
    // Only the not-found handler has no audience.
    const { audience = 'public', permission, findToken, isDownload } = request.routeOptions.config;
    if (audience === 'public') return;
    request.token = getBearerToken(request) ?? (await findToken?.(request)) ?? '';
    if (audience === 'admin-or-team') request.team = await resolvers.team(request.token);
    if (request.team) return;
    if (request.token) request.caller = await resolvers.caller(request.token);
    else if (isDownload && isDownloadLink(request.url)) {
      request.caller = await resolvers.linkOwner(request.url);
      if (!request.caller) throw new ForbiddenError('This link has expired. Download it again.');
    }
    if (!request.caller) throw new UnauthorizedError('Please log in.');
    const allowed: readonly Audience[] = callAudiences[audience];
    const { caller } = request;
    if (permission) assertAdminHasPermissions(caller);
    const lacksPermission =
      caller.audience === 'admin' && permission && !caller.permissions.includes(permission);
    if (!allowed.includes(caller.audience) || lacksPermission) {
      throw new ForbiddenError('Your account is not allowed to do this.');
    }
  });
}
