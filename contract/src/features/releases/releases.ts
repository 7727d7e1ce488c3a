import { boolean, mixed, number, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { messageResponse, flag, listOf, numeric, text } from '../../http/fields';
import { MB } from '../../http/limits';
import type { Registry } from '../../host/manifest';
import { revision } from '../../http/revisions';
import { boundedList, manifest, moduleNameSchema, requiredString } from './manifest-schema';

export * from './errors';
export { moduleNameSchema } from './manifest-schema';
export * from './tokens';

/** The maximum total size of one module's files. */
export const maxModuleBytes = 50 * MB;

/** The fewest accounts for which a staged release must fail to be rolled back automatically. */
export const autoRollbackThreshold = 3;

export const publishModules = defineCall({
  method: 'POST',
  path: '/api/releases/publish/',
  kind: 'mutation',
  audience: 'admin-or-team',
  permission: 'releases.manage',
  summary:
    'Release built modules, all or none. `bundle` is the files of every build, end to end, as listed',
  body: object({
    builds: boundedList(
      object({
        manifest: manifest.required(),
        files: boundedList(
          object({ name: requiredString(), bytes: number().integer().min(0).required() }),
          4000,
        ),
      }),
      20,
    )
      .json()
      .min(1),
    percent: number().integer().min(0).max(100).default(100),
    /** Runs every check, and changes nothing. */
    dry_run: boolean(),
    /** The same as `noFallback` in each manifest. */
    no_fallback: boolean(),
  }),
  attachments: {
    bundle: {
      maxBytes: 3 * maxModuleBytes,
      tooLarge: 'A module may weigh 50 MB, and one publish 150 MB.',
    },
  },
  status: 201,
  response: messageResponse,
});

const release = object({
  version: text(),
  state: string().oneOf(['staged', 'live', 'previous', 'retired']).defined(),
  published_by: text(),
  published_at: text(),
  /** Failures of the module's own code, and how many different accounts reported them. */
  errors: numeric(),
  accounts_affected: numeric(),
  network_errors: numeric(),
  last_error: text(),
  /** The approved accounts that have loaded it. Forgotten once it is no longer in use. */
  users: numeric(),
  no_fallback: flag(),
});

const moduleStatus = object({
  name: text(),
  revision: numeric(),
  live: text().nullable(),
  staged: text().nullable(),
  percent: numeric().nullable(),
  removed: flag(),

  can_roll_back: flag(),
  /** Newest first: the releases in use, and the most recent of the others. */
  releases: listOf(release),
});

/** One published version of a module, with its error counts. */
export type ReleaseStatus = InferType<typeof release>;

/** A module with its releases. */
export type ModuleStatus = InferType<typeof moduleStatus>;

export const listModules = defineCall({
  method: 'GET',
  path: '/api/releases/',
  kind: 'query',
  audience: 'admin-or-team',
  permission: 'releases.manage',
  summary: 'List the modules and their releases. A release token sees its own module',
  response: listOf(moduleStatus),
});

const moduleChangeCall = {
  method: 'POST',
  audience: 'admin-or-team',
  permission: 'releases.manage',
  body: object({ name: moduleNameSchema, revision: revision() }),
  response: messageResponse,
} as const;

export const promoteModule = defineCall({
  ...moduleChangeCall,
  path: '/api/releases/promote/',
  kind: 'mutation',
  summary: 'Give a staged release to everyone',
});

/** The `code` of the 409 for a rollback that needs `confirm`. */
export const fallbackForbiddenCode = 'fallback_forbidden';

export const rollBackModule = defineCall({
  ...moduleChangeCall,
  body: moduleChangeCall.body.shape({
    /** The version to make live, instead of going back one step. */
    to_version: string().trim().min(1, 'Name a version to roll back to').max(100),
    /** Goes ahead even if a release forbids falling back, or stored data does not fit. */
    confirm: boolean(),
  }),
  path: '/api/releases/rollback/',
  kind: 'mutation',
  summary:
    'Undo a removal, or else end a staged release, or else go back one release. `to_version` names a version instead',
});

export const removeModule = defineCall({
  ...moduleChangeCall,
  path: '/api/releases/remove/',
  kind: 'mutation',
  summary: 'Withdraw a module, with its routes and links',
});

export const readRegistry = defineCall({
  method: 'GET',
  path: '/api/releases/registry/',
  kind: 'query',
  audience: 'public',
  summary: 'The registry that a new page would carry, so that an open tab can follow releases',
  response: mixed<Registry>().required(),
});
