import type { Call } from '@vetportal/contract/call';
import { useCan } from '@vetportal/module-kit';
import { useState, type ReactNode } from 'react';
import { Field, NativeSelect, useField } from '../../primitives/form';
import styles from './Category.module.css';
import { NewCategoryDialog } from './CategoryDialog';

interface Props {
  name: string;
  /** Undefined while they load. */
  categories?: { category_name: string }[];
  /** The call that returned them. */
  listCall: Call;
}

/** Picks a category or creates one, so that an admin need not leave a half-filled form. */
export function CategoryField({ name, categories, listCall }: Props): ReactNode {
  const [field, , { setValue }] = useField<string>(name);
  const [creating, setCreating] = useState(false);
  const options = categories?.map((each) => each.category_name) ?? [];
  const createButton = useCan('content.manage') && (
    <button type="button" className={styles.create} onClick={() => setCreating(true)}>
      New category
    </button>
  );
  return (
    <>
      <Field
        name={name}
        label="Category"
        hint={categories?.length === 0 && 'None yet'}
        aside={createButton}
      >
        {(control) => <NativeSelect {...control} {...field} options={options} />}
      </Field>
      {creating && (
        <NewCategoryDialog
          listCall={listCall}
          onCreated={setValue}
          onClose={() => setCreating(false)}
        />
      )}
    </>
  );
}
