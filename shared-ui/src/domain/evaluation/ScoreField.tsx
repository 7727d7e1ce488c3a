import { scoreLabels } from '@vetportal/contract/evaluation-questions';
import type { ReactNode } from 'react';
import { Field, useField } from '../../primitives/form';
import styles from './Evaluation.module.css';

/** One row of radio buttons, so that a score takes one tap. */
export function ScoreField({ name, label }: { name: string; label: string }): ReactNode {
  const [{ value, ...field }] = useField<string>(name);
  return (
    <Field name={name} label={label} layout="group">
      {(control) => (
        <div className={styles.scale}>
          {scoreLabels.map((meaning, index) => {
            const score = String(index + 1);
            return (
              <label key={score}>
                <input
                  type="radio"
                  {...control}
                  {...field}
                  id={undefined}
                  value={score}
                  checked={value === score}
                />
                <strong>{score}</strong> <small>{meaning}</small>
              </label>
            );
          })}
        </div>
      )}
    </Field>
  );
}
