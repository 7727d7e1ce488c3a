import type { ManifestLink } from '@vetportal/contract/manifest';
import type { ReactNode } from 'react';
import { LinkList } from './LinkList';
import styles from './TopBar.module.css';

export function Footer({ links }: { links: ManifestLink[] }): ReactNode {
  return (
    <footer className={styles.footer}>
      <p>Vet Portal · Continuing education for veterinarians</p>
      <nav aria-label="About">
        <LinkList links={links} />
      </nav>
    </footer>
  );
}
