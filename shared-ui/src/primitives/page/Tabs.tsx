import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Tabs.module.css';

export interface Tab<Key extends string = string> {
  key: Key;
  label: string;
  icon?: ReactNode;
  count?: number;
  disabled?: boolean;
  /** The heading that it stands under. On a phone, grouped tabs become a menu. */
  group?: string;
}

interface Props<Key extends string> {
  label: string;
  tabs: readonly Tab<Key>[];
  current: Key;
  onChange: (key: Key) => void;
  /** Lays the tabs out vertically, beside their panel, on a wide screen. */
  vertical?: boolean;
  /** The current tab's content. */
  children: ReactNode;
}

const arrowKeySteps: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

// Not antd's Tabs, whose overflow menu would add antd's Menu to every list's bundle.
export function Tabs<Key extends string>({
  label,
  tabs,
  current,
  onChange,
  vertical,
  children,
}: Props<Key>): ReactNode {
  const id = useId();
  const row = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const list = row.current;
    if (!list) return;
    // Fires once on `observe`, and again when a phone is rotated or a count widens a tab.
    const observer = new ResizeObserver(() => {
      const tab = list.querySelector<HTMLElement>('[aria-selected="true"]');
      if (tab) list.scrollLeft = tab.offsetLeft - 48;
    });
    for (const each of [list, ...list.children]) observer.observe(each);
    return () => observer.disconnect();
  }, [current]);

  function moveFocus(event: KeyboardEvent<HTMLButtonElement>): void {
    const step = arrowKeySteps[event.key];
    if (!step) return;
    event.preventDefault();
    const enabled = [...(row.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    enabled.at((enabled.indexOf(event.currentTarget) + step) % enabled.length)?.focus();
  }

  const renderTab = (tab: Tab<Key>) => (
    <button
      key={tab.key}
      id={`${id}-${tab.key}`}
      type="button"
      role="tab"
      aria-selected={tab.key === current}
      aria-controls={id}
      tabIndex={tab.key === current ? 0 : -1}
      disabled={tab.disabled}
      onClick={() => {
        onChange(tab.key);
      }}
      onKeyDown={moveFocus}
    >
      {tab.icon}
      {tab.label} {Boolean(tab.count) && <span className={styles.count}>{tab.count}</span>}
    </button>
  );
  const groups = [...new Set(tabs.flatMap(({ group }) => group ?? []))];
  const getTabsInGroup = (name: string) => tabs.filter(({ group }) => group === name);

  return (
    <div className={styles.tabs} data-beside={vertical}>
      {groups.length > 0 && (
        <select
          className={styles.menu}
          aria-label={`${label} section`}
          value={current}
          onChange={({ target }) => onChange(target.value as Key)}
        >
          {groups.map((name) => (
            <optgroup key={name} label={name}>
              {getTabsInGroup(name).map((tab) => (
                <option key={tab.key} value={tab.key} disabled={tab.disabled}>
                  {tab.count ? `${tab.label} (${tab.count})` : tab.label}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
      <div
        ref={row}
        className={styles.row}
        role="tablist"
        aria-label={label}
        data-grouped={groups.length > 0}
      >
        {groups.length === 0 && tabs.map(renderTab)}
        {groups.map((name) => (
          <div key={name} className={styles.group} data-name={name}>
            {getTabsInGroup(name).map(renderTab)}
          </div>
        ))}
      </div>
      <div id={id} className={styles.panel} role="tabpanel" aria-labelledby={`${id}-${current}`}>
        {children}
      </div>
    </div>
  );
}
