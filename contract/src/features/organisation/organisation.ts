import { boolean, object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, numeric, optionalText, requiredText, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { printable } from '../../http/printable';
import { revision } from '../../http/revisions';
import { portalNameSchema } from './branding';

const organisation = object({
  name: text(),
  portal_name: text(),
  contact_address: text(),
  /** Whether visitors may see what courses, webinars and articles are about. */
  public_pages: flag(),
  revision: numeric(),
});

/** Who runs the portal. `contact_address` is an e-mail address, empty until an admin sets it. */
export type Organisation = InferType<typeof organisation>;

const terms = object({
  version: numeric(),
  text: text(),
  published_at: text().nullable(),
  /** The same as `version`. */
  revision: numeric(),
});

/** Privacy terms, as plain text with blank lines between paragraphs. Version one has no date. */
export type Terms = InferType<typeof terms>;

export const readOrganisation = defineCall({
  method: 'GET',
  path: '/api/organisation/',
  kind: 'query',
  audience: 'public',
  summary: 'Say who runs the portal, and how to reach them',
  response: organisation,
});

export const readTerms = defineCall({
  method: 'GET',
  path: '/api/organisation/terms/',
  kind: 'query',
  audience: 'public',
  summary: 'Give the current privacy terms',
  response: terms,
});

export const editOrganisation = defineCall({
  method: 'POST',
  path: '/api/organisation/admin/edit_organisation/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary:
    "Set the organisation's name and contact address, the portal's name, and whether it has public pages. What is left out stays",
  body: object({
    name: optionalText('Name', maxLength.title)
      .test('filled', 'Name is required', (name) => name !== '')
      .test(printable('Name'))
      .default(undefined),
    portal_name: portalNameSchema,
    contact_address: optionalText('Contact address', maxLength.email)
      .email('Enter a valid email')
      .matches(/^$|@.+\./, 'Enter a valid email')
      .default(undefined),
    public_pages: boolean(),
    revision: revision(),
  }),
  response: organisation,
});

export const publishTerms = defineCall({
  method: 'POST',
  path: '/api/organisation/admin/publish_terms/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Publish the privacy terms as a new version',
  body: object({
    text: requiredText('Privacy terms', maxLength.terms, 'The privacy terms cannot be empty'),
    revision: revision(),
    /** Another name for `revision`. */
    edited_version: revision(),
  }),
  response: terms,
});
