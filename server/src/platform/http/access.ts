import { callers, type Audience, type Callers } from '@vetportal/contract/audience';
import type { Country } from '@vetportal/contract/countries';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ForbiddenError, UnauthorizedError } from '../errors';

/** Who is making a request, as their token says. */
export interface Caller {
  id: number;
  loginId: number;
  audience: Exclude<Audience, 'visitor'>;
  email: string;
  name: string;
  /** Null for an admin, and for a vet without a profile. */
  country: Country | null;
}

/** The holder of a release token. */
export interface Team {
  module: string;
  label: string;
}

/** The ways to learn whose a token is. */
export interface Identify {
  caller: (token: string) => Promise<Caller | null>;
  team: (token: string) => Promise<Team | null>;
}

/** Gives the token of a request that has no Authorization header, if something else stands for one. */
export type FindToken = (request: FastifyRequest) => Promise<string | undefined>;

export function bearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

declare module 'fastify' {
  interface FastifyContextConfig {
    audience?: Callers;
    findToken?: FindToken;
  }
  interface FastifyRequest {
    caller: Caller | null;
    team: Team | null;
    /** The caller's token. Empty on a public route. */
    token: string;
  }
}

/** Holds every route to the audience it declares, before any of the body is read. */
export function guardRoutes(app: FastifyInstance, identify: Identify): void {
  app.decorateRequest('caller', null);
  app.decorateRequest('team', null);
  app.decorateRequest('token', '');

  app.addHook('onRoute', ({ config, method, url }) => {
    if (!config?.audience) throw new Error(`${String(method)} ${url} declares no audience.`);
  });

  app.addHook('onRequest', async (request) => {
    // Only the answer to an unknown path has no audience.
    const { audience = 'public', findToken } = request.routeOptions.config;
    if (audience === 'public') return;
    request.token = bearerToken(request) ?? (await findToken?.(request)) ?? '';
    if (audience === 'admin-or-team') request.team = await identify.team(request.token);
    if (request.team) return;
    request.caller = request.token ? await identify.caller(request.token) : null;
    if (!request.caller) throw new UnauthorizedError('Please log in.');
    const allowed: readonly Audience[] = callers[audience];
    if (!allowed.includes(request.caller.audience)) {
      throw new ForbiddenError('Your account is not allowed to do this.');
    }
  });
}
