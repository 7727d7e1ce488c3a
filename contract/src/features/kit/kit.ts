import { mixed, object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { listOf, text } from '../../http/fields';

const kit = object({
  /** Each is an npm tarball. Its file's name changes whenever its content does. */
  packages: listOf(object({ name: text(), file: text(), base64: text() })),
  /** The versions of the libraries that a module must have in common with the kit. */
  libraries: mixed<Record<string, string>>().defined(),
});

/** The portal's packages that a module keeps in its `vendor` folder. */
export type Kit = InferType<typeof kit>;

export const downloadKit = defineCall({
  method: 'GET',
  path: '/api/releases/kit/',
  kind: 'query',
  audience: 'admin-or-team',
  permission: 'releases.manage',
  summary: 'The packages that modules are built with, as this portal has them',
  response: kit,
});
