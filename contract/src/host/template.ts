// A page's template: its HTML, with holes for data. A module's build makes it from the React page,
// and the portal fills it in. It is data and not code, so a release gains no power on the server.
import type { Country } from './countries';
import type { ManifestRead } from './manifest';

/** The formats that only a visitor's page may use. */
export const dateFormatNames = ['day', 'date'] as const;
export type DateFormat = (typeof dateFormatNames)[number];

/** How a value is worded. `count` takes the noun's two forms as its arguments. */
export type TemplateFormat = 'length' | 'credit' | 'rating' | 'count' | DateFormat;

/**
 * A path is dotted, such as `reads.0.results.*.title`. It starts with `reads`, `params`, `query` or
 * `portalName`. `*` is the current item of that list, or its first item outside any `each`.
 */
export interface ValueNode {
  value: string;
  format?: TemplateFormat;
  formatArguments?: string[];
  /** It is part of an address, and so is percent-encoded. */
  encoded?: boolean;
}

/** Repeats `body` for each item of a list. */
export interface EachNode {
  each: string;
  limit?: number;
  separator?: string;
  body: TemplateNode[];
}

/** Gives `body` if the value equals `equals`, or without that if it is neither empty nor zero. */
export interface WhenNode {
  when: string;
  equals?: string;
  body: TemplateNode[];
  otherwise: TemplateNode[];
}

/** Text is copied as it is. */
export type TemplateNode = string | ValueNode | EachNode | WhenNode;

/** What a chat app or a search engine shows for a page. `image` and `path` are within the portal. */
export interface LinkPreviewFields<Text = string> {
  title: Text;
  description: Text;
  path: Text;
  image: Text;
  /** A schema.org object, as JSON-LD text. */
  structuredData: Text;
}

/** A page as the visitors of one country get it, with public pages on or off. */
export interface TemplateVariant {
  country: Country;
  publicPages: boolean;
  /** The GET calls whose responses are `reads.0` and so on. `call` is the path as it is declared. */
  reads: { call: string; url: TemplateNode[] }[];
  body: TemplateNode[];
  linkPreview?: LinkPreviewFields<TemplateNode[]>;
}

/** A page as vets get it. Their browser fills it in, because a page load carries no token. */
export interface VetVariant extends Pick<TemplateVariant, 'country' | 'publicPages' | 'body'> {
  /** Each `request` is among the route's `reads`. */
  reads: { call: string; request: ManifestRead }[];
}

/** What the server sends along with a vet's page, for the browser to fill in. */
export interface VetTemplate {
  portalName: string;
  variants: VetVariant[];
}

/** The content of the file that a route's `template` names. */
export interface Template {
  /** A read that is refused with 400 or 404 gives null. Without this, the page then has no HTML. */
  allowMissing?: boolean;
  variants: TemplateVariant[];
  vetVariants?: VetVariant[];
}

/** The id of the element that contains a filled template. */
export const prerenderedElementId = 'prerendered';

/** The id of the JSON script element with the responses that it was filled with, by call. */
export const responsesElementId = 'prerendered-responses';

/** The id of the `template` element that has those two for a vet, and a `VetTemplate` as JSON. */
export const vetTemplateElementId = 'vet-template';

/** Marks a `template` element of scripts or preloads, which start once the page's HTML is painted. */
export const laterAttribute = 'data-after-paint';
