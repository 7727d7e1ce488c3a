import { Button } from '@vetportal/shared-ui/button';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './QuizEditor.module.css';

interface Props {
  index: number;
  count: number;
  onMove: (toIndex: number) => void;
}

export function MoveOptionButtons({ index, count, onMove }: Props): ReactNode {
  const moves = [
    { direction: 'up', Icon: ChevronUp, toIndex: index - 1 },
    { direction: 'down', Icon: ChevronDown, toIndex: index + 1 },
  ];
  return (
    <span className={styles.move}>
      {moves.map(({ direction, Icon, toIndex }) => {
        const canMove = toIndex >= 0 && toIndex < count;
        return (
          <Button
            key={direction}
            type="text"
            size="small"
            icon={<Icon size={16} />}
            aria-label={`Move option ${index + 1} ${direction}`}
            title={`Move ${direction}`}
            // Not `disabled`, which would drop the focus when the option reaches either end.
            aria-disabled={!canMove}
            onClick={canMove ? () => onMove(toIndex) : undefined}
          />
        );
      })}
    </span>
  );
}
