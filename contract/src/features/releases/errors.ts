import { array, number, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { listOf, numeric, optionalText, text } from '../../http/fields';
import { moduleNameSchema, requiredString } from './manifest-schema';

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
