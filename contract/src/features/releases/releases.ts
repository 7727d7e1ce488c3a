import { array, boolean, mixed, number, object, string, type InferType } from 'yup';
import { audiences } from '../../host/audience';
import { dataLimits, type CollectionDeclaration, type SettingsDeclaration } from '../../host/data';
import { permissions } from '../../host/permissions';
import { defineCall } from '../../http/call';
import {
  messageResponse,
  flag,
  idParam,
  listOf,
  numeric,
  optionalText,
  requiredText,
  text,
} from '../../http/fields';
import { MB } from '../../http/limits';
import type { Registry } from '../../host/manifest';
import { revision } from '../../http/revisions';

/** The maximum total size of one module's files. */
export const maxModuleBytes = 50 * MB;

/** The fewest accounts for which a staged release must fail to be rolled back automatically. */
export const autoRollbackThreshold = 3;

export const moduleNameSchema = string()
  .required('Module name is required')
  .matches(/^[a-z][a-z0-9-]{1,49}$/, 'A module name is 2 to 50 small letters, digits and dashes');

const requiredString = (max = 200) => string().max(max).required();
const boundedList = <T>(item: Parameters<typeof listOf<T>>[0], max = 200) => listOf(item).max(max);
const audience = boundedList(string().oneOf(audiences).required(), audiences.length).min(1);
const localPath = requiredString().matches(
  /^\/(?![/\\])[^\s]*$/,
  '${path} must be a path within the portal',
);

const shortText = { type: 'string', maxLength: 300 };
const mapLimits = {
  maxProperties: 2000,
  propertyNames: shortText,
  additionalProperties: shortText,
};
const isShortText = (value: unknown) =>
  typeof value === 'string' && value.length <= shortText.maxLength;

const stringMapSchema = (valuesLabel: string) =>
  mixed<Record<string, string>>()
    .required()
    .meta({ jsonSchema: mapLimits })
    .test('record', `\${path} must map names to ${valuesLabel}`, (value: unknown) => {
      if (value === undefined) return true;
      if (typeof value !== 'object' || value === null) return false;
      const entries = Object.entries(value);
      return entries.length <= mapLimits.maxProperties && entries.flat().every(isShortText);
    });

const manifestRead = object({
  method: string().oneOf(['GET', 'POST']).required(),
  url: requiredString(500).matches(/^\/api\/\S*$/, '${path} must be a call of the portal’s API'),
  // Limited in size because the registry, which includes it, is embedded in every page.
  body: mixed<object>()
    .meta({ jsonSchema: { maxProperties: 400, description: 'At most 2,000 characters as JSON' } })
    .test(
      'small',
      '${path} must be an object of at most 2,000 characters',
      (body: unknown) =>
        body === undefined || (typeof body === 'object' && JSON.stringify(body).length <= 2000),
    ),
  anonymous: boolean(),
}).required();

const preloadedFiles = array(requiredString()).max(200);
const slotName = requiredString(100).matches(
  /^[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+$/,
  '${path} must look like home.cards',
);
const slotVersion = number().integer().min(1).max(1000).required();
const slotId = object({ name: slotName, version: slotVersion }).required();

const manifestExtension = object({
  name: requiredString(50).matches(
    /^[a-z][a-z0-9-]*$/,
    '${path} must be small letters, digits and dashes',
  ),
  slot: slotName,
  slotVersion,
  audience,
  permission: string().oneOf(permissions),
  order: number().required(),
  label: requiredString(40).optional(),
  height: number().integer().min(80).max(800),
  preload: preloadedFiles,
  reads: array(manifestRead).max(10),
}).required();

const manifest = object({
  format: number<1>().oneOf([1], 'This portal reads manifests of format 1 only').required(),
  kind: string<'module'>().oneOf(['module'], 'Only a module can be published').required(),
  name: moduleNameSchema,
  version: requiredString(100),
  host: requiredString(),
  shared: stringMapSchema('ranges'),
  operations: boundedList(requiredString(), 1000),
  container: requiredString(),
  entry: requiredString(),
  routes: boundedList(
    object({
      path: requiredString().matches(
        /^(\/|(\/:?[\w-]+)+)$/,
        '${path} must look like /notes or /notes/:id',
      ),
      audience,
      permission: string().oneOf(permissions),
      title: requiredString().optional(),
      heading: requiredString().optional(),
      redirect: localPath.optional(),
      preload: preloadedFiles,
      reads: array(manifestRead).max(10),
      preloadSlots: array(slotId).max(20),
    }),
  ),
  links: boundedList(
    object({
      label: requiredString(40),
      path: localPath,
      audience,
      permission: string().oneOf(permissions),
      needsPassword: boolean(),
      place: string().oneOf(['bar', 'account', 'footer']).required(),
      order: number().required(),
    }),
    20,
  ),
  dialogs: boundedList(string().oneOf(['login']).required()),
  slots: array(slotId.shape({ labelled: boolean(), required: boolean() })).max(20),
  extensions: array(manifestExtension).max(20),
  // `findDeclarationFault` checks what these two hold, for the build and for a publish.
  settings: mixed<SettingsDeclaration>().meta({ jsonSchema: { maxProperties: 3 } }),
  collections: array(
    mixed<CollectionDeclaration>()
      .required()
      .meta({ jsonSchema: { maxProperties: 7 } }),
  ).max(dataLimits.collections),
  files: stringMapSchema('hashes'),
  noFallback: boolean(),
  sourceMaps: stringMapSchema('hashes').optional(),
});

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

/** The default and maximum lifetime of a release token, in days. */
export const releaseTokenDays = { default: 90, max: 365 };

/** The `code` of the 401 that an expired release token gets. */
export const releaseTokenExpiredCode = 'release_token_expired';

const releaseToken = object({
  id: numeric(),
  module: text(),
  label: text(),
  created_by: text(),
  created_at: text(),
  /** Null for a token created before tokens had an expiry date. */
  expires_at: text().nullable(),
  expired: flag(),
});

/** A token with which a team releases one module. */
export type ReleaseToken = InferType<typeof releaseToken>;

export const listReleaseTokens = defineCall({
  method: 'GET',
  path: '/api/releases/tokens/',
  kind: 'query',
  audience: 'admin',
  permission: 'releases.manage',
  summary: 'List the release tokens, without their secrets',
  response: listOf(releaseToken),
});

export const createReleaseToken = defineCall({
  method: 'POST',
  path: '/api/releases/tokens/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'releases.manage',
  summary: 'Make a release token for one module, which need not exist yet. It is shown only once',
  body: object({
    module: moduleNameSchema.trim(),
    label: requiredText('Label', 60),
    expires_in_days: number().integer().min(1).max(releaseTokenDays.max),
  }),
  status: 201,
  response: object({ id: numeric(), token: text(), expires_at: text() }),
});

export const revokeReleaseToken = defineCall({
  method: 'DELETE',
  path: '/api/releases/tokens/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'releases.manage',
  summary: 'Revoke a release token',
  params: idParam,
  status: 204,
});

export const readRegistry = defineCall({
  method: 'GET',
  path: '/api/releases/registry/',
  kind: 'query',
  audience: 'public',
  summary: 'The registry that a new page would carry, so that an open tab can follow releases',
  response: mixed<Registry>().required(),
});

/** The most frames of a stack that are reported and kept. */
export const maxStackFrames = 20;

const position = () => number().integer().min(1).max(100_000_000).required();

/** A place in a script of the module. Lines and columns count from 1. */
const scriptFrame = object({ file: requiredString(), line: position(), column: position() });

/** A frame of a stack, as a browser reports it. */
export type ScriptFrame = InferType<typeof scriptFrame>;

const failureReportCall = {
  method: 'POST',
  body: object({
    name: moduleNameSchema,
    version: requiredString(100),
    cause: string().oneOf(['code', 'network']).required(),
    message: optionalText('Message', 300),
    /** The frames of the stack that are in the module's own files, innermost first. */
    frames: array(scriptFrame.required()).max(maxStackFrames),
    /** The pattern of the route that was open, such as `/course/:id`. */
    page: string().max(200),
    /** Versions that the tab loaded before `version`, newest first. Their code may still run. */
    earlier_versions: array(requiredString(100)).max(5),
  }),
  status: 204,
} as const;

export const reportFailure = defineCall({
  ...failureReportCall,
  path: '/api/releases/failure/',
  kind: 'mutation',
  repeatable: true,
  audience: 'signed-in',
  summary: 'Report that a release failed in this browser',
});

export const reportVisitorFailure = defineCall({
  ...failureReportCall,
  path: '/api/releases/visitor_failure/',
  kind: 'mutation',
  repeatable: true,
  audience: 'public',
  summary: 'The same from a visitor. It is counted, and can cause nothing',
});

export const reportUse = defineCall({
  method: 'POST',
  path: '/api/releases/use/',
  kind: 'mutation',
  repeatable: true,
  audience: 'signed-in',
  summary: 'Count the caller among the users of a release. Only approved accounts are counted',
  body: object({ name: moduleNameSchema.max(50), version: requiredString(100) }),
  status: 204,
});

const stackFrame = object({
  /** A source file, or the built script if no source map covers the place. */
  file: text(),
  line: numeric(),
  column: numeric(),
  /** The text of that line, if it is in a source file. */
  code: text().nullable(),
});

const moduleError = object({
  version: text(),
  /** With `…` in place of whatever could be personal data. */
  message: text(),
  count: numeric(),
  /** The pattern of the route on which it was first seen, and of all of them. */
  page: text().nullable(),
  pages: listOf(text()),
  browsers: listOf(text()),
  first_seen: text(),
  last_seen: text(),
  /** `FILE:LINE` in the module's source, and that line's text. Null without a source map. */
  source: text().nullable(),
  code: text().nullable(),
  stack: listOf(stackFrame),
});

/** A frame of a stack, traced to the source where a source map allows it. */
export type StackFrame = InferType<typeof stackFrame>;

/** The alike errors of one release. */
export type ModuleError = InferType<typeof moduleError>;

export const listModuleErrors = defineCall({
  method: 'GET',
  path: '/api/releases/errors/',
  kind: 'query',
  audience: 'admin-or-team',
  permission: 'releases.manage',
  summary:
    'List what a module threw in browsers, latest first. A release token sees its own module',
  query: object({ name: moduleNameSchema.max(50) }),
  response: listOf(moduleError),
});
