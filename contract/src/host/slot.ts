import type { ManifestSlot } from './manifest';

/** A named place on a page, whose extensions receive `Params` as their props. */
export interface SlotDefinition<Params extends object = object> extends ManifestSlot {
  /** Never set. It only carries the type. */
  params?: Params;
}

/** The props of a slot's extensions. */
export type SlotParams<Slot extends SlotDefinition> = NonNullable<Slot['params']>;

/** Declares a slot. Raise `version` when a change to `Params` could break an extension. */
export function defineSlot<Params extends object = object>(
  slot: ManifestSlot,
): SlotDefinition<Params> {
  return slot;
}
