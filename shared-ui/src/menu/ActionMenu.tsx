import { Button, Dropdown } from 'antd';
import { EllipsisVertical } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  /** What the actions apply to, for those who cannot see which card this is on. */
  subject: string;
  actions: { label: string; danger?: boolean; onClick: () => void }[];
}

export function ActionMenu({ subject, actions }: Props): ReactNode {
  const items = actions.map((action) => ({ ...action, key: action.label }));
  return (
    <Dropdown
      menu={{ items }}
      trigger={['click']}
      placement="bottomRight"
      autoFocus
      destroyOnHidden
    >
      <Button
        type="text"
        aria-label={`Actions for ${subject}`}
        aria-haspopup="menu"
        icon={<EllipsisVertical size={20} />}
      />
    </Dropdown>
  );
}
