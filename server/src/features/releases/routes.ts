import { operationOf, type Checked } from '@vetportal/contract/call';
import { trialCookie } from '@vetportal/contract/manifest';
import * as calls from '@vetportal/contract/releases';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { ForbiddenError, found } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import type { Build } from './build-files';
import { noteFailure } from './failures';
import { preparePublication, publish } from './publish';
import type { RegistryReader } from './registry';
import { promoted, rolledBack, withdrawn } from './rollout';
import { inWords, moduleStatuses } from './status';
import { lockReleases, readRollouts, saveRollout } from './store';

const changes = [
  { call: calls.promoteModule, step: promoted, action: 'Promoted module' },
  { call: calls.rollBackModule, step: rolledBack, action: 'Rolled back module' },
  { call: calls.removeModule, step: withdrawn, action: 'Removed module' },
];

export function releaseRoutes(api: Api, platform: Platform, readRegistry: RegistryReader): void {
  const { db, audit } = platform;

  api.handle(calls.publishModules, {
    async prepare({ body, attachments, request }) {
      const names = body.builds.map(({ manifest }) => manifest.name);
      const publication = {
        by: publisherOf(request, names),
        builds: unpack(body.builds, attachments.get('bundle')?.content ?? Buffer.alloc(0)),
        percent: body.percent,
        operations: api.calls.map(operationOf),
      };
      await preparePublication(platform, publication);
      return { names, publication };
    },
    async run({ tx }, { names, publication }) {
      await publish(tx, platform, publication);
      return { message: await describe(tx, names) };
    },
  });

  for (const { call, step, action } of changes) {
    api.handle(call, async ({ tx, body: { name, revision }, request }) => {
      await lockReleases(tx);
      const email = publisherOf(request, [name]);
      // The shell has a rollout too, but no status: it is not a module.
      const known = (await moduleStatuses(tx)).some((status) => status.name === name);
      const rollouts = (await readRollouts(tx)).filter((each) => known && each.name === name);
      const rollout = found(rollouts, `module as ${name}`);
      const changed = `The releases of ${name} have changed since you saw them. Nothing was done.`;
      requireRevision(rollout.revision, revision, changed);
      await saveRollout(tx, step(rollout));
      const message = await describe(tx, [name]);
      await audit(tx, { email }, action, message);
      return { message };
    });
  }

  api.handle(calls.listModules, async ({ request: { team } }) =>
    (await moduleStatuses(db)).filter(({ name }) => !team || team.module === name),
  );
  api.handle(
    calls.readRegistry,
    async ({ request }) => (await readRegistry(request.cookies[trialCookie])).registry,
  );
  api.handle(calls.reportFailure, ({ tx, body, caller }) =>
    noteFailure(tx, platform, body, caller),
  );
  api.handle(calls.reportVisitorFailure, ({ tx, body }) => noteFailure(tx, platform, body, null));
}

/** Returns the publisher's name. Throws unless they may change all of these modules. */
function publisherOf({ team, caller }: FastifyRequest, names: string[]): string {
  if (caller) return caller.email;
  if (!team || names.some((name) => name !== team.module)) {
    throw new ForbiddenError(`This token is for ${team?.module} only.`);
  }
  return `Release token "${team.label}"`;
}

function unpack(
  listed: Checked<typeof calls.publishModules, 'body'>['builds'],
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

async function describe(db: Db, names: string[]): Promise<string> {
  const statuses = await moduleStatuses(db);
  return statuses
    .filter(({ name }) => names.includes(name))
    .map(inWords)
    .join('\n');
}
