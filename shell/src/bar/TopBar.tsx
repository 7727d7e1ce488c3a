import type { LoginState } from '@vetportal/contract/host';
import { Menu } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import controls from '../controls.module.css';
import { AccountMenu } from './AccountMenu';
import { BarSearch } from './BarSearch';
import { Drawer } from './Drawer';
import { LinkList } from './LinkList';
import type { NavLinks } from './links';
import { Logo } from './Logo';
import styles from './TopBar.module.css';
import type { VisitorPaths } from './visitor-paths';
import { VisitorLinks } from './VisitorLinks';

interface Props {
  login: LoginState;
  links: NavLinks;
  visitorPaths: VisitorPaths;
  onLogOut: () => void;
}

// Following the link would add a history entry, and drop the current entry's state.
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.querySelector('main')?.focus();
}

export function TopBar({ login, links, visitorPaths, onLogOut }: Props): ReactNode {
  const [drawerOpen, setDrawerOpen] = useState(false);
  return (
    <header data-bar>
      <a className={styles.skip} href="#content" onClick={skipToContent}>
        Skip to content
      </a>
      <div>
        <span className={styles.drawerButton}>
          <button
            className={controls.iconButton}
            aria-label="Open menu"
            onClick={() => {
              setDrawerOpen(true);
            }}
          >
            <Menu />
          </button>
        </span>
        <Logo />
        {links.bar.length > 0 && (
          <nav className={styles.links} aria-label="Main">
            <LinkList links={links.bar} />
          </nav>
        )}
        <div className={styles.end}>
          {links.search[0] && <BarSearch link={links.search[0]} />}
          {login.account ? (
            <AccountMenu account={login.account} links={links.account} onLogOut={onLogOut} />
          ) : (
            <VisitorLinks {...visitorPaths} />
          )}
        </div>
      </div>
      {drawerOpen && (
        <Drawer
          account={login.account}
          links={links}
          visitorPaths={visitorPaths}
          onLogOut={onLogOut}
          onClose={() => {
            setDrawerOpen(false);
          }}
        />
      )}
    </header>
  );
}
