import { Dropdown } from 'antd';
import { EllipsisVertical } from 'lucide-react';
import { useRef, type ReactNode, type SyntheticEvent } from 'react';
import ThemedFrame from '../../theme/ThemedFrame';
import { Button } from '../button/Button';

interface Props {
  /** Names what the actions apply to, for screen readers. */
  subject: string;
  actions: { label: string; danger?: boolean; onClick: () => void }[];
}

export function ActionMenu({ subject, actions }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const items = actions.map(({ onClick, ...action }) => ({
    ...action,
    key: action.label,
    onClick({ domEvent }: { domEvent: SyntheticEvent }) {
      // The menu is about to unmount, so focus the button: a dialog then returns the focus to it.
      // `preventDefault` stops the same Enter key from also pressing that button.
      domEvent.preventDefault();
      button.current?.focus();
      onClick();
    },
  }));
  return (
    <ThemedFrame>
      <Dropdown
        menu={{ items }}
        trigger={['click']}
        placement="bottomRight"
        autoFocus
        destroyOnHidden
      >
        <Button
          ref={button}
          type="text"
          aria-label={`Actions for ${subject}`}
          aria-haspopup="menu"
          icon={<EllipsisVertical size={20} />}
        />
      </Dropdown>
    </ThemedFrame>
  );
}
