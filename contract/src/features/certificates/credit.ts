import type { InferType, Schema } from 'yup';
import { numeric, optionalText, text, typedNumber } from '../../http/fields';
import { printable } from '../../http/printable';

type InferFields<Shape extends Record<string, Schema>> = {
  [Name in keyof Shape]: InferType<Shape[Name]>;
};

const maxCredit = 999;
export const maxAccreditationLength = 60;

/** An amount of CPD credit with at most two decimals. Omitted, null or empty becomes null. */
export const creditAmount = (label: string) =>
  typedNumber(label)
    .moreThan(0, `${label} must be more than 0`)
    .max(maxCredit, `${label} can be at most ${maxCredit}`)
    .test(
      'decimals',
      `${label} can have at most two decimals`,
      (value) => !value || Number(value.toFixed(2)) === value,
    )
    .nullable()
    .default(null);

/** Spread into the form of a course or a webinar. Both fields are optional. */
export const creditFields = {
  credit: creditAmount('Credit'),
  accreditation_number: optionalText('Accreditation number', maxAccreditationLength).test(
    printable('Accreditation number'),
  ),
};

/** Spread into a response that describes a course, a webinar or a certificate. */
export const creditResponseFields = { credit: numeric().nullable(), accreditation_number: text() };

/** An activity's CPD credit, as an admin entered it. It is never derived from the duration. */
export type Credit = InferFields<typeof creditResponseFields>;

/** Spread into the response of a call that gives a vet their certificate. */
export const certificateResponseFields = {
  user_name: text(),
  /** The day in the owner's country, as YYYY-MM-DD. */
  complete_date: text(),
  serial_number: text(),
  ...creditResponseFields,
  /** In place of `credit`, if the vet has it from the webinar or another course made from it. */
  withheld_credit: numeric().nullable(),
  /** A signed URL for the PDF. It needs no login token, and expires within three hours. */
  certificate_url: text(),
  /** The public page that the QR code opens. */
  verify_url: text(),
};

/** A valid certificate, with its download and verification URLs. */
export type CertificateResponse = InferFields<typeof certificateResponseFields>;

/** Tells a vet why a certificate with `withheld_credit` carries none. */
export const creditWithheldMessage =
  'No further credit: you have it from the webinar, or from a course made from its recording.';
