import type { TestConfig } from 'yup';

/** What the server gives yup as its context. A form gives none, so pages carry no font tables. */
export interface PrintableContext {
  /** The message for a text that the fonts cannot print, or none if they can. */
  describeUnprintable?: (label: string, text: string) => string | undefined;
}

/** Marks a text that goes on a certificate or a CPD record: `schema.test(printable('Title'))`. */
export const printable = (label: string): TestConfig<string | undefined> => ({
  name: 'printable',
  test(text, { options, createError }) {
    const context: PrintableContext | undefined = options.context;
    const message = text && context?.describeUnprintable?.(label, text);
    return !message || createError({ message });
  },
});
