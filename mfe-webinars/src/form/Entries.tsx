import { useFormikContext } from '@vetportal/shared-ui/form';
import { Button } from 'antd';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './WebinarForm.module.css';

interface Props<Entry> {
  name: 'speaker' | 'teaser';
  noun: string;
  max: number;
  keyOf: (entry: Entry) => string | number;
  create: () => Entry;
  /** Gets the entry's path in the form, such as `speaker[0]`. */
  children: (path: string, entry: Entry) => ReactNode;
}

/** A list in a form, to which entries can be added, and from which all but one can be removed. */
export function Entries<Entry>(props: Props<Entry>): ReactNode {
  const { name, noun, max, keyOf, create, children } = props;
  const { values, setFieldValue } = useFormikContext<Record<typeof name, Entry[]>>();
  const entries = values[name];
  const change = (next: Entry[]) => void setFieldValue(name, next);
  return (
    <>
      {entries.map((entry, index) => {
        const title = `${noun} ${index + 1}`;
        return (
          <div key={keyOf(entry)} className={styles.entry} role="group" aria-label={title}>
            <div className={styles.heading}>
              {title}
              {entries.length > 1 && (
                <Button
                  type="text"
                  icon={<Trash2 size={18} />}
                  aria-label={`Remove ${title.toLowerCase()}`}
                  onClick={() => change(entries.filter((other) => other !== entry))}
                />
              )}
            </div>
            {children(`${name}[${index}]`, entry)}
          </div>
        );
      })}
      {entries.length < max && (
        <Button
          className={styles.add}
          icon={<Plus size={18} />}
          onClick={() => change([...entries, create()])}
        >
          Add {name}
        </Button>
      )}
    </>
  );
}
