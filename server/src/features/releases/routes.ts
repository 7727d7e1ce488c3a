import { getOperationName, type Validated } from '@vetportal/contract/call';
import { trialCookie } from '@vetportal/contract/manifest';
import { listOfflineAssets } from '@vetportal/contract/offline-plans';
import * as calls from '@vetportal/contract/releases';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { firstOrNotFound } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import type { Build } from './build-files';
import { assertCanGoLive, type GoingLive } from './going-live';
import { preparePublication, previewPublication, publish } from './publish';
import type { RegistryReader } from './registry';
import { listServedManifests, planRollback } from './rollback';
import { promoteStaged, markRemoved, type Rollout } from './rollout';
import { loadSlotWarnings } from './slot-warnings';
import { formatModuleStatus, loadModuleStatuses } from './status';
import { lockReleases, loadReleases, loadRollouts, saveRollout, type ReleaseRow } from './store';
import { requirePublisher } from './tokens';

interface RolloutChange {
  /** Its name in the audit log. */
  action: string;
  /** Its name in a refusal. A removal has none, because it makes nothing live. */
  change?: GoingLive['change'];
  confirmed?: boolean;
  step: (rollout: Rollout, releases: ReleaseRow[]) => Rollout;
}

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
          noFallback: body.no_fallback,
          operations: api.calls.map(getOperationName),
        };
        if (body.dry_run)
          return { names, publication, preview: await previewPublication(db, publication) };
        await preparePublication(platform, publication);
        return { names, publication };
      },
      async run({ tx }, { names, publication, preview }) {
        if (preview) return { message: preview };
        await publish(tx, platform, publication);
        return { message: await describeModules(tx, names) };
      },
    },
    { scope: 'portal' },
  );

  async function changeRollout(
    {
      tx,
      request,
      body,
    }: { tx: Db; request: FastifyRequest; body: Validated<typeof calls.promoteModule, 'body'> },
    { action, change, confirmed, step }: RolloutChange,
  ): Promise<{ message: string }> {
    const { name, revision } = body;
    await lockReleases(tx);
    const email = requirePublisher(request, [name]);
    const releases = await loadReleases(tx, name);
    // The shell has a rollout too, but only an upgrade of the portal changes it.
    const isModule = releases.some(({ manifest }) => manifest.kind === 'module');
    const rollouts = (await loadRollouts(tx)).filter((each) => isModule && each.name === name);
    const rollout = firstOrNotFound(rollouts, `module as ${name}`);
    const conflictMessage = `The releases of ${name} have changed since you saw them. Nothing was done.`;
    requireRevision(rollout.revision, revision, conflictMessage);

    const next = step(rollout, releases);
    if (change) {
      const operations = api.calls.map(getOperationName);
      // One at a time, because a restored module may have a live and a staged release.
      for (const manifest of listServedManifests(next, releases))
        await assertCanGoLive(tx, {
          manifests: [manifest],
          operations,
          change: rollout.removed ? 'restored' : change,
          confirmed,
        });
    }
    await saveRollout(tx, next);
    const message = await describeModules(tx, [name]);
    await audit(tx, { email }, action, message);
    return { message };
  }

  api.handle(
    calls.promoteModule,
    (context) =>
      changeRollout(context, {
        action: 'Promoted module',
        change: 'promoted',
        step: promoteStaged,
      }),
    { scope: 'portal' },
  );
  api.handle(
    calls.rollBackModule,
    (context) =>
      changeRollout(context, {
        action: 'Rolled back module',
        change: 'rolled back',
        confirmed: context.body.confirm,
        step: (rollout, releases) => planRollback(rollout, releases, context.body),
      }),
    { scope: 'portal' },
  );
  api.handle(
    calls.removeModule,
    (context) => changeRollout(context, { action: 'Removed module', step: markRemoved }),
    { scope: 'portal' },
  );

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

  api.handle(listOfflineAssets, async () => (await readRegistry()).offlineAssets);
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
  const lines = statuses.filter(({ name }) => names.includes(name)).map(formatModuleStatus);
  return [...lines, ...(await loadSlotWarnings(db, { names }))].join('\n');
}
