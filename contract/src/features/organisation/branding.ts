import { boolean, object, type InferType } from 'yup';
import { pageBrandingPath } from '../../host/branding';
import { defineCall } from '../../http/call';
import { numeric, optionalLine, optionalText, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { printable } from '../../http/printable';
import { revision } from '../../http/revisions';
import { describeLowContrast, isColor, normaliseColor } from './brand-colors';

const printedLine = (label: string, max: number) =>
  optionalLine(label, max).test(printable(label)).default(undefined);

/** Empty returns to the default name. */
export const portalNameSchema = printedLine('Portal name', maxLength.portalName);

const mainColour = optionalText('Main colour', 30)
  .transform((value: unknown) => (typeof value === 'string' ? normaliseColor(value) : value))
  .default(undefined)
  .test('readable', (color, { createError }) => {
    if (!color) return true;
    const message = isColor(color)
      ? describeLowContrast(color)
      : 'Write the colour as six digits or letters, such as #0b5d5a';
    return !message || createError({ message });
  });

const branding = object({
  portal_name: text(),
  main_colour: text(),
  /** The logos as the top bar shows them. */
  logo_url: text().nullable(),
  logo_philippines_url: text().nullable(),
  signatory_name: text(),
  signatory_title: text(),
  sas_signature: text().nullable(),
  /** The organisation's. */
  revision: numeric(),
});

/** What an admin has set. Whatever is empty or null has its default. */
export type Branding = InferType<typeof branding>;

export const readPageBranding = defineCall({
  method: 'GET',
  path: pageBrandingPath,
  kind: 'query',
  audience: 'public',
  summary: "Give the portal's name, colours and logo for this host name",
  response: object({
    name: text(),
    colors: object({ primary: text(), primaryDeep: text(), primarySoft: text() }).nullable(),
    logo: object({ url: text(), width: numeric(), height: numeric(), icon: text() }).nullable(),
    publicPages: boolean().defined(),
  }),
});

export const readBranding = defineCall({
  method: 'GET',
  path: '/api/organisation/admin/branding/',
  kind: 'query',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Give the name, logos, colour and signatory that are set',
  response: branding,
});

export const editBranding = defineCall({
  method: 'POST',
  path: '/api/organisation/admin/edit_branding/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: "Set the portal's name, logos, colour and signatory. What is left out stays",
  body: object({
    portal_name: portalNameSchema,
    main_colour: mainColour,
    signatory_name: printedLine("Signatory's name", maxLength.personName),
    signatory_title: printedLine("Signatory's title", maxLength.title),
    remove_logo: boolean(),
    remove_logo_philippines: boolean(),
    remove_signature: boolean(),
    revision: revision(),
  }),
  files: { logo: ['image'], logo_philippines: ['image'], signature: ['image'] },
  response: branding,
});

export const sampleCertificate = defineCall({
  method: 'GET',
  path: '/api/organisation/admin/sample_certificate/',
  kind: 'query',
  audience: 'admin',
  permission: 'settings.manage',
  summary: "Print a sample of each country's certificate, with the current branding",
  download: 'application/pdf',
});
