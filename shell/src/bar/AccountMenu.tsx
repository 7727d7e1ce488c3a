import type { Account } from '@vetportal/contract/host';
import type { ManifestLink } from '@vetportal/contract/manifest';
import { ChevronDown } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { getGreeting, getDisplayName } from './greeting';
import { LinkList } from './LinkList';
import styles from './Menus.module.css';

interface Props {
  account: Account;
  links: ManifestLink[];
  onLogOut: () => void;
}

export function AccountMenu({ account, links, onLogOut }: Props): ReactNode {
  const menu = useRef<HTMLDivElement>(null);
  const { shortName, initial } = getGreeting(account);
  return (
    <>
      <button
        className={styles.account}
        popoverTarget="account-menu"
        aria-label={`Hi, ${shortName}. Account menu`}
      >
        <span className={styles.avatar} data-initial={initial} />
        <span className={styles.greeting}>Hi, {shortName}</span>
        <ChevronDown size={16} />
      </button>
      <div ref={menu} id="account-menu" className={styles.menu} popover="auto">
        <p className={styles.identity}>
          <strong>{getDisplayName(account)}</strong>
          <small>{account.email}</small>
        </p>
        <nav className={styles.entries} aria-label="Account">
          <LinkList links={links} onFollow={() => menu.current?.hidePopover()} />
          <button onClick={onLogOut}>Logout</button>
        </nav>
      </div>
    </>
  );
}
