import type { Account } from '@vetportal/contract/host';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import controls from '../controls.module.css';
import { ModalDialog } from '../ModalDialog';
import { getDisplayName } from './greeting';
import { LinkList } from './LinkList';
import type { NavLinks } from './links';
import styles from './Menus.module.css';
import type { VisitorPaths } from './visitor-paths';

interface Props {
  account: Account | null;
  links: NavLinks;
  visitorPaths: VisitorPaths;
  onLogOut: () => void;
  onClose: () => void;
}

/** The top bar's links on a small screen. */
export function Drawer({ account, links, visitorPaths, onLogOut, onClose }: Props): ReactNode {
  const { loginPath, signUpPath } = visitorPaths;
  const visitorLinks = [
    { label: 'Login', path: loginPath },
    { label: 'Sign Up', path: signUpPath },
  ];
  return (
    <ModalDialog
      className={styles.drawer}
      aria-label="Menu"
      onClose={onClose}
      // The content fills the dialog, so only a click on the backdrop targets the dialog itself.
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget) onClose();
      }}
    >
      <div>
        <div className={styles.welcome}>
          <h2>Welcome{account && ` ${getDisplayName(account)}`}</h2>
          <button className={controls.iconButton} aria-label="Close menu" onClick={onClose}>
            <X />
          </button>
        </div>
        <nav className={styles.entries} aria-label="Menu">
          <LinkList
            links={account ? links.bar : [...visitorLinks, ...links.bar]}
            onFollow={onClose}
          />
          {(!account || links.bar.length > 0) && <hr />}
          <LinkList links={[...links.account, ...links.footer]} onFollow={onClose} />
          {account && (
            <button
              onClick={() => {
                onClose();
                onLogOut();
              }}
            >
              Sign out
            </button>
          )}
        </nav>
      </div>
    </ModalDialog>
  );
}
