import { Button } from '@vetportal/shared-ui/button';
import { useFormikContext } from '@vetportal/shared-ui/form';
import { Plus, Trash2 } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { mergeEntries } from './merge-entries';
import styles from './WebinarForm.module.css';

interface Props<Entry> {
  name: 'speaker' | 'teaser';
  noun: string;
  max: number;
  idField: keyof Entry;
  create: () => Entry;
  /** Renders one entry, given its path in the form, such as `speaker[0]`. */
  children: (path: string, entry: Entry) => ReactNode;
}

/** A repeating group of fields with Add and Remove buttons. At least one entry always remains. */
export function EntryListField<Entry extends object>(props: Props<Entry>): ReactNode {
  const { name, noun, max, idField, create, children } = props;
  const { values, initialValues, setFieldValue } = useFormikContext<Record<typeof name, Entry[]>>();
  const entries = values[name];
  const setEntries = (next: Entry[]) => void setFieldValue(name, next);

  // When another admin's save arrives, the form keeps a locally edited array as it is, which would
  // overwrite their changes. So the array is merged entry by entry here.
  const saved = initialValues[name];
  const previousSaved = useRef(saved);
  const merge = useEffectEvent((base: Entry[]) => {
    setEntries(mergeEntries({ base, mine: entries, theirs: saved }, idField));
  });
  useLayoutEffect(() => {
    if (previousSaved.current !== saved) merge(previousSaved.current);
    previousSaved.current = saved;
  }, [saved]);

  return (
    <>
      {entries.map((entry, index) => {
        const title = `${noun} ${index + 1}`;
        return (
          <div
            key={String(entry[idField])}
            className={styles.entry}
            role="group"
            aria-label={title}
          >
            <div className={styles.heading}>
              {title}
              {entries.length > 1 && (
                <Button
                  type="text"
                  icon={<Trash2 size={18} />}
                  aria-label={`Remove ${title.toLowerCase()}`}
                  onClick={() => setEntries(entries.filter((other) => other !== entry))}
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
          onClick={() => setEntries([...entries, create()])}
        >
          Add {name}
        </Button>
      )}
    </>
  );
}
