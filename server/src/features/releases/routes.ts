import { getOperationName, type Validated } from '@vetportal/contract/call';
import { trialCookie } from '@vetportal/contract/manifest';
import * as calls from '@vetportal/contract/releases';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { ForbiddenError, firstOrNotFound } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import type { Build } from './build-files';
import { recordFailure } from './failures';
import { preparePublication, publish } from './publish';
import type { RegistryReader } from './registry';
import { promoteStaged, rollBack, markRemoved } from './rollout';
import { formatModuleStatus, loadModuleStatuses } from './status';
import { lockReleases, loadRollouts, saveRollout } from './store';

const rolloutActions = [
  { call: calls.promoteModule, step: promoteStaged, action: 'Promoted module' },
  { call: calls.rollBackModule, step: rollBack, action: 'Rolled back module' },
  { call: calls.removeModule, step: markRemoved, action: 'Removed module' },
];

export function releaseRoutes(api: Api, platform: Platform, readRegistry: RegistryReader): void {
  const { db, audit } = platform;

  api.handle(
    calls.publishModules,
    {
      async prepare({ body, attachments, request }) {
        const names = body.builds.map(({ manifest }) => manifest.name);
        const publication = {
          publisher: requirePublisher(request, names),
          builds: unpackBundle(body.builds, attachments.get('bundle')?.content ?? Buffer.alloc(0)),
          percent: body.percent,
          operations: api.calls.map(getOperationName),
        };
        await preparePublication(platform, publication);
        return { names, publication };
      },
      async run({ tx }, { names, publication }) {
        await publish(tx, platform, publication);
        return { message: await describeModules(tx, names) };
      },
    },
    { scope: 'portal' },
  );

  for (const { call, step, action } of rolloutActions) {
    api.handle(
      call,
      async ({ tx, body: { name, revision }, request }) => {
        await lockReleases(tx);
        const email = requirePublisher(request, [name]);
        // The shell has a rollout too, but no status: it is not a module.
        const isModule = (await loadModuleStatuses(tx)).some((status) => status.name === name);
        const rollouts = (await loadRollouts(tx)).filter((each) => isModule && each.name === name);
        const rollout = firstOrNotFound(rollouts, `module as ${name}`);
        const conflictMessage = `The releases of ${name} have changed since you saw them. Nothing was done.`;
        requireRevision(rollout.revision, revision, conflictMessage);
        await saveRollout(tx, step(rollout));
        const message = await describeModules(tx, [name]);
        await audit(tx, { email }, action, message);
        return { message };
      },
      { scope: 'portal' },
    );
  }

  api.handle(
    calls.listModules,
    async ({ request: { team } }) =>
      (await loadModuleStatuses(db)).filter(({ name }) => !team || team.module === name),
    { scope: 'portal' },
  );
  api.handle(
    calls.readRegistry,
    async ({ request }) => (await readRegistry(request.cookies[trialCookie])).registry,
  );
  api.handle(calls.reportFailure, ({ tx, body, caller }) =>
    recordFailure(tx, platform, body, caller),
  );
  api.handle(calls.reportVisitorFailure, ({ tx, body }) => recordFailure(tx, platform, body, null));
}

/** Returns the publisher's name. Throws unless they may change all of these modules. */
function requirePublisher({ team, caller }: FastifyRequest, names: string[]): string {
  if (caller) return caller.email;
  if (!team || names.some((name) => name !== team.module)) {
    throw new ForbiddenError(`This token is for ${team?.module} only.`);
  }
  return `Release token "${team.label}"`;
}

function unpackBundle(
  listed: Validated<typeof calls.publishModules, 'body'>['builds'],
  bundle: Buffer,
): Build[] {
  let offset = 0;
  return listed.map(({ manifest, files }) => {
    const contents = new Map(
      files.map(({ name, bytes }) => [name, bundle.subarray(offset, (offset += bytes))]),
    );
    return { manifest, read: (name) => Promise.resolve(contents.get(name)) };
  });
}

async function describeModules(db: Db, names: string[]): Promise<string> {
  const statuses = await loadModuleStatuses(db);
  return statuses
    .filter(({ name }) => names.includes(name))
    .map(formatModuleStatus)
    .join('\n');
}
