import { boolean, object, type InferType } from 'yup';
import { flag, numeric, typedNumber } from '../../http/fields';

/** The rules of a course that sets none. */
export const defaultRules = {
  watch_share: 0,
  pass_mark: 80,
  max_attempts: null,
  retry_after_minutes: null,
  shuffle: false,
  show_marks: true,
  evaluation_required: false,
} as const;

export const maxAttemptsLimit = 100;
/** A year. */
export const maxRetryMinutes = 525_600;

const wholeNumber = (label: string, min: number, max: number) => {
  const message = `${label} must be a whole number from ${min} to ${max}`;
  return typedNumber(label).integer(message).min(min, message).max(max, message);
};

const numberOr = (fallback: number, label: string, min: number) =>
  wholeNumber(label, min, 100)
    .transform((value: number | null) => value ?? fallback)
    .default(fallback);

const flagOr = (fallback: boolean) =>
  boolean()
    .transform((value: unknown) => value ?? fallback)
    .default(fallback);

/** The `rules` of the course form. One that is omitted, null or empty gets its default. */
export const courseRulesSchema = object({
  watch_share: numberOr(defaultRules.watch_share, 'Share to watch', 0),
  pass_mark: numberOr(defaultRules.pass_mark, 'Pass mark', 1),
  max_attempts: wholeNumber('Attempts', 1, maxAttemptsLimit).nullable().default(null),
  // A wait of 0 is stored as none, or it would cancel the limit on attempts.
  retry_after_minutes: wholeNumber('Wait', 0, maxRetryMinutes)
    .transform((value: number | null) => (value === 0 ? null : value))
    .nullable()
    .default(null),
  shuffle: flagOr(defaultRules.shuffle),
  show_marks: flagOr(defaultRules.show_marks),
  evaluation_required: flagOr(defaultRules.evaluation_required),
});

export const courseRulesResponse = object({
  /** The percentage of each recording that must be played. With 0, opening it is enough. */
  watch_share: numeric(),
  /** The percentage that passes a quiz. */
  pass_mark: numeric(),
  /** The attempts that a vet has at each quiz. Null for no limit. */
  max_attempts: numeric().nullable(),
  /**
   * The wait after the last of those attempts, before as many again. If null, only an admin can give
   * more. Without `max_attempts`, it is the wait after each failed attempt.
   */
  retry_after_minutes: numeric().nullable(),
  shuffle: flag(),
  /** Whether a failed attempt shows which answers were wrong. */
  show_marks: flag(),
  /** Whether the certificate waits for the vet's evaluation. */
  evaluation_required: flag(),
});

/** What a vet must do to finish a course. */
export type CourseRules = InferType<typeof courseRulesResponse>;
