import { addChoice, type ChoiceList } from '@vetportal/contract/choices';
import { maxLength } from '@vetportal/contract/limits';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { Form, SubmitButton, TextField, useForm } from '@vetportal/shared-ui/form';
import { Panel } from '@vetportal/shared-ui/page';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAddChoice, useRemoveChoice } from './api';
import styles from './Settings.module.css';

const titles = { language: 'Languages', species: 'Species', 'content type': 'Content types' };

export function ChoiceListPanel({
  list,
  values,
}: {
  list: ChoiceList;
  values: string[];
}): ReactNode {
  const add = useAddChoice();
  const remove = useRemoveChoice();
  const [removing, setRemoving] = useState<string>();
  const form = useForm({
    schema: addChoice.body,
    initialValues: { list, value: '' },
    async onSubmit(body) {
      await add.mutateAsync({ body });
      form.resetForm();
    },
  });

  return (
    <Panel title={titles[list]}>
      <ul className={styles.choices} aria-label={titles[list]}>
        {values.map((value) => (
          <li key={value}>
            {value}
            <button type="button" aria-label={`Remove ${value}`} onClick={() => setRemoving(value)}>
              <X size={16} />
            </button>
          </li>
        ))}
      </ul>
      <Form form={form} label={`Add a ${list}`}>
        <div className={styles.adding}>
          <TextField name="value" label={`New ${list}`} maxLength={maxLength.choice} />
          <SubmitButton type="default">Add</SubmitButton>
        </div>
      </Form>
      {removing && (
        <Confirm
          danger
          question={`Do you want to remove the ${list} ${removing}?`}
          onYes={() => remove.mutateAsync({ body: { list, value: removing } })}
          onClose={() => setRemoving(undefined)}
        >
          <p>Forms will no longer offer it. Content that already has it keeps it.</p>
        </Confirm>
      )}
    </Panel>
  );
}
