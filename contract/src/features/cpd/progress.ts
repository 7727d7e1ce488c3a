import { object, type InferType } from 'yup';
import { numeric, text } from '../../http/fields';

export const cpdTotals = object({
  certificates: numeric(),
  certified_credit: numeric(),
  outside_activities: numeric(),
  declared_credit: numeric(),
  imported_activities: numeric(),
  imported_credit: numeric(),
});

/** Counts only valid certificates. Imported and self-declared credit are each totalled separately. */
export type CpdTotals = InferType<typeof cpdTotals>;

const progress = cpdTotals.shape({
  target: numeric(),
  /** What the admin says about the target, such as who set it. */
  target_note: text(),
  from: text(),
  to: text(),
});

/** A vet's totals in their current cycle, with its first and last days. */
export type CpdProgress = InferType<typeof progress>;

export const renewalStatus = object({
  /** The day in the vet's country. */
  today: text(),
  /** The vet's renewal date as YYYY-MM-DD, or empty. It may have passed. */
  licence_expires_on: text(),
  /** Null until the vet's country has a target. */
  progress: progress.nullable().defined(),
});

/** When a vet must renew, and how far they are towards their country's target. */
export type RenewalStatus = InferType<typeof renewalStatus>;

/** What counts towards a target: certified and imported credit, but not self-declared. */
export const getCreditTowardsTarget = (counted: CpdTotals): number =>
  Number((counted.certified_credit + counted.imported_credit).toFixed(2));

/** The credit that is still needed, or 0 once the target is reached. */
export const getShortfall = (counted: CpdProgress): number =>
  Math.max(0, Number((counted.target - getCreditTowardsTarget(counted)).toFixed(2)));
