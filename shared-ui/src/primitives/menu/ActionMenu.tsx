import { Button, Dropdown } from 'antd';
import { EllipsisVertical } from 'lucide-react';
import { useRef, type ReactNode, type SyntheticEvent } from 'react';

interface Props {
  /** What the actions apply to, for those who cannot see which card this is on. */
  subject: string;
  actions: { label: string; danger?: boolean; onClick: () => void }[];
}

export function ActionMenu({ subject, actions }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const items = actions.map(({ onClick, ...action }) => ({
    ...action,
    key: action.label,
    onClick({ domEvent }: { domEvent: SyntheticEvent }) {
      // The menu is about to go, so a dialog must find the button as the place to return to.
      // Enter would press that button next, unless it ends here.
      domEvent.preventDefault();
      button.current?.focus();
      onClick();
    },
  }));
  return (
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
  );
}
