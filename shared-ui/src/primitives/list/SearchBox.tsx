import { maxLength } from '@vetportal/contract/limits';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import styles from './ListControls.module.css';

interface Props {
  placeholder: string;
  value: string;
  onSearch: (typed: string) => void;
  /** For a page whose purpose is searching. */
  focusOnOpen?: boolean;
}

const debounceMs = 350;

/** Searches on Enter, or when the typing pauses. */
export function SearchBox({ placeholder, value, onSearch, focusOnOpen }: Props): ReactNode {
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
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focusOnOpen) input.current?.focus();
  }, [focusOnOpen]);
  // In a prerendered page, text may have been typed before this script arrived.
  useEffect(() => setTyped(input.current?.value ?? ''), []);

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
        ref={input}
        type="search"
        // `useList`'s parameter, so that Enter searches before the script has arrived too.
        name="q"
        autoComplete="off"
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
