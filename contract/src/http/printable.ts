import type { TestConfig } from 'yup';

/** The server's yup context. Forms pass none, so that pages need not load the font tables. */
export interface PrintableContext {
  /** Returns an error message if the PDF fonts cannot print the text. */
  describeUnprintable?: (label: string, text: string) => string | undefined;
}

/** Validates text printed on a certificate or a CPD record: `schema.test(printable('Title'))`. */
export const printable = (label: string): TestConfig<string | undefined> => ({
  name: 'printable',
  test(text, { options, createError }) {
    const context: PrintableContext | undefined = options.context;
    const message = text && context?.describeUnprintable?.(label, text);
    return !message || createError({ message });
  },
});
