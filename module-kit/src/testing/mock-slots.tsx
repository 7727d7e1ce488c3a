import type { HostSlots } from '@vetportal/contract/host';
import type { SlotDefinition } from '@vetportal/contract/slots';
import { createElement, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';

/** A component that stands in for another module's extension, and optionally its label. */
export type MockExtension = [slot: SlotDefinition, component: ComponentType<never>, label?: string];

/** Like the shell's slots, renders each extension in a React root of its own. */
export function createMockSlots(extensions: MockExtension[]): HostSlots {
  const toId = (index: number) => `test.${index}`;
  return {
    list: ({ name }) =>
      extensions.flatMap(([slot, , label], index) =>
        slot.name === name ? [{ id: toId(index), slot, version: '1.0.0', label }] : [],
      ),
    mount({ id }, element, { onReady }) {
      const component = extensions.find((_, index) => toId(index) === id)?.[1] as ComponentType;
      const root = createRoot(element);
      onReady();
      return {
        update: ({ params }) => root.render(createElement(component, params)),
        // `unmount` may not be called while React is rendering the owner.
        unmount: () => root.render(null),
      };
    },
  };
}
