import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../primitives/button/Button';

interface Props {
  marked: boolean;
  busy?: boolean;
  onChange: (marked: boolean) => void;
}

export function BookmarkButton({ marked, busy, onChange }: Props): ReactNode {
  return (
    <Button
      color="primary"
      variant="text"
      aria-label="Bookmark"
      aria-pressed={marked}
      loading={busy}
      icon={<Bookmark size={20} fill={marked ? 'currentColor' : 'none'} />}
      onClick={() => {
        onChange(!marked);
      }}
    />
  );
}
