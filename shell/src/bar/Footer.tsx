import type { ManifestLink } from '@vetportal/contract/manifest';
import type { ReactNode } from 'react';
import { useBranding } from '../branding/branding-store';
import { LinkList } from './LinkList';
import styles from './TopBar.module.css';

export function Footer({ links }: { links: ManifestLink[] }): ReactNode {
  const { name } = useBranding();
  return (
    <footer className={styles.footer}>
      <p>{name} · Continuing education for veterinarians</p>
      <nav aria-label="About">
        <LinkList links={links} />
      </nav>
    </footer>
  );
}
