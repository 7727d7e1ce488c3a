import type { ManifestLink } from '@vetportal/contract/manifest';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useMatch, useNavigate } from 'react-router';
import controls from '../controls.module.css';
import styles from './BarSearch.module.css';

/** A search box where the bar has room, and else a link. The search page has a box of its own. */
export function BarSearch({ link: { path, label } }: { link: ManifestLink }): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  if (useMatch(path)) return null;
  return (
    <>
      <span className={styles.link}>
        <Link className={controls.iconButton} to={path} aria-label={label}>
          <Search size={22} />
        </Link>
      </span>
      <form
        role="search"
        aria-label={label}
        className={styles.box}
        onSubmit={(event) => {
          event.preventDefault();
          setTyped('');
          void navigate({
            pathname: path,
            search: String(new URLSearchParams({ q: typed.trim() })),
          });
        }}
      >
        <Search size={18} />
        <input
          type="search"
          aria-label={label}
          placeholder={label}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
    </>
  );
}
