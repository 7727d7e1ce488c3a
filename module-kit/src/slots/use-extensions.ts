import type { SlotExtension } from '@vetportal/contract/host';
import type { SlotDefinition } from '@vetportal/contract/slots';
import { useMemo } from 'react';
import { useHost } from '../host';

/** An extension of a slot whose parameters are `Params`. */
export type ExtensionOf<Params extends object> = SlotExtension &
  Pick<SlotDefinition<Params>, 'params'>;

/** A slot's extensions for the current user, in order. It loads none of their code. */
export function useExtensions<Params extends object>(
  slot: SlotDefinition<Params>,
): ExtensionOf<Params>[] {
  const { slots } = useHost();
  return useMemo(() => slots?.list(slot) ?? [], [slots, slot]);
}
