import { Field, TextField, useFormikContext } from '@vetportal/shared-ui/form';
import { FileDrop } from '@vetportal/shared-ui/upload';
import { Button } from 'antd';
import { ImagePlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Pictured } from './question-values';
import styles from './QuizEditor.module.css';

interface Props {
  row: Pictured;
  /** The prefix of the row's form field paths, such as "questions[0].". */
  prefix: string;
  field: 'question' | 'answer_option';
  label: string;
  maxLength: number;
  autoFocus?: boolean;
  before?: ReactNode;
  after?: ReactNode;
}

/**
 * The text field of a question or option. Few have a picture, so a button reveals the drop zone.
 */
export function PicturedText({ row, prefix, field, before, after, ...text }: Props): ReactNode {
  const { setFieldValue } = useFormikContext();
  const [asked, setAsked] = useState(false);
  const existing = row.is_image_deleted ? null : row.savedPicture;
  const hasPicture = Boolean(row.picture ?? existing);
  const subject = text.label.toLowerCase();

  return (
    <div className={styles.textWithPicture}>
      <div className={styles.line}>
        {before}
        <TextField name={prefix + field} autoComplete="off" {...text} />
        <Button
          type="text"
          icon={<ImagePlus size={18} />}
          aria-label={`Add an image to ${subject}`}
          aria-expanded={asked || hasPicture}
          title="Add an image"
          disabled={hasPicture}
          onClick={() => setAsked(!asked)}
        />
        {after}
      </div>
      {(asked || hasPicture) && (
        <Field name={`${prefix}picture`} label={`Image for ${subject}`} layout="bare">
          {(control) => (
            <FileDrop
              {...control}
              compact
              aria-label={`Image for ${subject}`}
              kinds={['image']}
              value={row.picture}
              existing={existing}
              onChange={(file) => void setFieldValue(`${prefix}picture`, file)}
              onRemoveExisting={() => void setFieldValue(`${prefix}is_image_deleted`, true)}
            />
          )}
        </Field>
      )}
    </div>
  );
}
