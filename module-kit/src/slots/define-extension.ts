import type { SlotDefinition } from '@vetportal/contract/slots';
import type { ComponentLoader, ModuleExtension } from '../declaration';

type Options<Params> = Omit<ModuleExtension, 'slot' | 'slotVersion' | 'component'> & {
  component: ComponentLoader<NoInfer<Params>>;
};

/** Puts a component into a slot. Its props must fit the slot's parameters. */
export function defineExtension<Params extends object>(
  slot: SlotDefinition<Params>,
  { component, ...options }: Options<Params>,
): ModuleExtension {
  return {
    ...options,
    slot: slot.name,
    slotVersion: slot.version,
    component: component as ComponentLoader,
  };
}
