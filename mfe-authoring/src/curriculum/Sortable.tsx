import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import { SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { GripVertical } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Curriculum.module.css';
import { useOptimisticOrder } from './use-optimistic-order';

/** What `Sortable` passes to each item's render function. */
export interface SortableItemControls {
  index: number;
  handle: ReactNode;
  /** "Move up" and "Move down" menu entries, for users who can neither drag nor use a keyboard. */
  moveActions: { label: string; onClick: () => void }[];
}

interface Props<Item> {
  label: string;
  className?: string;
  items: Item[];
  getId: (item: Item) => number;
  /** `position` counts from 1. `seenOrder` has the ids as they were shown before the move. */
  onMove: (id: number, position: number, seenOrder: number[]) => Promise<unknown>;
  children: (item: Item, sorting: SortableItemControls) => ReactNode;
}

const noAnnouncement = () => undefined;
// dnd-kit's screen reader announcements read out ids, so the list announces moves itself, by name.
const announcements = {
  onDragStart: noAnnouncement,
  onDragOver: noAnnouncement,
  onDragEnd: noAnnouncement,
  onDragCancel: noAnnouncement,
};

/** A list whose items move by dragging their handle, or by the arrow keys on it. */
export function Sortable<Item extends { content_name: string }>(props: Props<Item>): ReactNode {
  const { label, className, items, getId, onMove, children } = props;
  const [order, reorder] = useOptimisticOrder(items.map(getId), (id, index, seenOrder) =>
    onMove(id, index + 1, seenOrder),
  );
  const [announcement, setAnnouncement] = useState('');
  const sensors = useSensors(useSensor(PointerSensor, { activationConstraint: { distance: 4 } }));
  const byId = new Map(items.map((item) => [getId(item), item]));

  function move(id: number, index: number): void {
    if (index < 0 || index >= order.length || order[index] === id) return;
    reorder(id, index);
    setAnnouncement(`${byId.get(id)?.content_name} is now ${index + 1} of ${order.length}`);
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={({ active, over }) => {
        if (over) move(Number(active.id), order.indexOf(Number(over.id)));
      }}
    >
      <SortableContext items={order} strategy={verticalListSortingStrategy}>
        <ol className={className} aria-label={label}>
          {order
            .flatMap((id) => byId.get(id) ?? [])
            .map((item, index) => {
              const id = getId(item);
              const step = (offset: number) => move(id, index + offset);
              const moves = [
                ...(index > 0 ? [{ label: 'Move up', onClick: () => step(-1) }] : []),
                ...(index < order.length - 1
                  ? [{ label: 'Move down', onClick: () => step(1) }]
                  : []),
              ];
              return (
                <Row key={id} id={id} name={item.content_name} onStep={step}>
                  {(handle) => children(item, { index, handle, moveActions: moves })}
                </Row>
              );
            })}
        </ol>
      </SortableContext>
      <p className={styles.announcement} aria-live="polite">
        {announcement}
      </p>
    </DndContext>
  );
}

interface RowProps {
  id: number;
  name: string;
  onStep: (offset: number) => void;
  children: (handle: ReactNode) => ReactNode;
}

function Row({ id, name, onStep, children }: RowProps): ReactNode {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    onStep(event.key === 'ArrowUp' ? -1 : 1);
  }

  return (
    <li
      ref={setNodeRef}
      data-dragging={isDragging}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
    >
      {children(
        <button
          type="button"
          className={styles.handle}
          aria-label={`Reorder ${name}`}
          title="Drag, or press the up and down arrow keys"
          {...listeners}
          onKeyDown={onKeyDown}
        >
          <GripVertical size={18} />
        </button>,
      )}
    </li>
  );
}
