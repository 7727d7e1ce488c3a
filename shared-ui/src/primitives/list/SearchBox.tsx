import { maxLength } from '@vetportal/contract/limits';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import styles from './ListControls.module.css';

interface Props {
  placeholder: string;
  value: string;
  onSearch: (typed: string) => void;
}

const debounceMs = 350;

/** Searches on Enter, or when the typing pauses. */
export function SearchBox({ placeholder, value, onSearch }: Props): ReactNode {
  const [typed, setTyped] = useState(value);
  const [sent, setSent] = useState(value);
  const [previousValue, setPreviousValue] = useState(value);
  if (value !== previousValue) {
    setPreviousValue(value);
    // Follow outside changes to the URL, such as Back. Our own search must not undo later typing.
    if (value !== sent) {
      setTyped(value);
      setSent(value);
    }
  }

  // The native `maxLength` would silently truncate pasted text.
  const tooLong = typed.trim().length > maxLength.search;
  const errorId = useId();

  function search(): void {
    if (tooLong || typed.trim() === value) return;
    setSent(typed.trim());
    onSearch(typed);
  }
  const searchAfterPause = useEffectEvent(search);
  useEffect(() => {
    const timer = setTimeout(() => {
      searchAfterPause();
    }, debounceMs);
    return () => {
      clearTimeout(timer);
    };
  }, [typed]);

  return (
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        search();
      }}
    >
      <Search size={18} />
      <input
        type="search"
        aria-label={placeholder.replace(/\.+$/, '')}
        placeholder={placeholder}
        aria-invalid={tooLong}
        aria-describedby={tooLong ? errorId : undefined}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
        }}
      />
      {tooLong && (
        <p id={errorId} role="alert">
          A search can have at most {maxLength.search} characters
        </p>
      )}
    </form>
  );
}
