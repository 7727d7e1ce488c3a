import type { SlotExtension } from '@vetportal/contract/host';
import type { SlotDefinition } from '@vetportal/contract/slots';
import { useMemo } from 'react';
import { useHost } from '../host';
import { useIsHydrated } from '../prerender/hydration';

/** An extension of a slot whose parameters are `Params`. */
export type ExtensionOf<Params extends object> = SlotExtension &
  Pick<SlotDefinition<Params>, 'params'>;

/** A slot's extensions for the current user, in order. It loads none of their code. */
export function useExtensions<Params extends object>(
  slot: SlotDefinition<Params>,
): ExtensionOf<Params>[] {
  const { slots } = useHost();
  // A page's HTML has no other module's parts.
  const isHydrated = useIsHydrated();
  return useMemo(() => (isHydrated && slots ? slots.list(slot) : []), [isHydrated, slots, slot]);
}
