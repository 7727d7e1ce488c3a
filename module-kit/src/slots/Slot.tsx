import type { SlotDefinition } from '@vetportal/contract/slots';
import type { ReactNode } from 'react';
import { Extension } from './Extension';
import { useExtensions } from './use-extensions';

const defaultCardHeight = 200;

interface Props<Params extends object> {
  slot: SlotDefinition<Params>;
  params: NoInfer<Params>;
  /** Shown when the slot has no extension for this user. Without it, nothing is. */
  empty?: ReactNode;
}

/** Shows a slot's extensions as a grid of cards. Each has its height before its code arrives. */
export function Slot<Params extends object>({ slot, params, empty }: Props<Params>): ReactNode {
  const extensions = useExtensions(slot);
  if (extensions.length === 0) return empty;
  return (
    <div data-slot={slot.name}>
      {extensions.map((extension) => (
        <Extension
          key={extension.id}
          extension={extension}
          params={params}
          height={extension.height ?? defaultCardHeight}
        />
      ))}
    </div>
  );
}
