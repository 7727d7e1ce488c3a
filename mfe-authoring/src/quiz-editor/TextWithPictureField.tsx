import { Button } from '@vetportal/shared-ui/button';
import { Field, TextAreaField, useFormikContext } from '@vetportal/shared-ui/form';
import { FileDrop } from '@vetportal/shared-ui/upload';
import { ImagePlus } from 'lucide-react';
import { useState, type KeyboardEventHandler, type ReactNode } from 'react';
import type { PictureValues } from './question-values';
import styles from './QuizEditor.module.css';

interface Props {
  row: PictureValues;
  /** The prefix of the row's form field paths, such as "questions[0].". */
  prefix: string;
  field: 'question' | 'answer_option';
  label: string;
  maxLength: number;
  autoFocus?: boolean;
  onPressEnter?: KeyboardEventHandler<HTMLTextAreaElement>;
  before?: ReactNode;
  after?: ReactNode;
}

/**
 * The text field of a question or option. Few have a picture, so a button reveals the drop zone.
 */
export function TextWithPictureField({
  row,
  prefix,
  field,
  before,
  after,
  ...textProps
}: Props): ReactNode {
  const { setFieldValue } = useFormikContext();
  const [pickerOpen, setPickerOpen] = useState(false);
  const existing = row.is_image_deleted ? null : row.savedPicture;
  const hasPicture = Boolean(row.picture ?? existing);
  const lowerCaseLabel = textProps.label.toLowerCase();

  return (
    <div className={styles.textWithPicture}>
      <div className={styles.line}>
        {before}
        <TextAreaField
          name={prefix + field}
          counter={false}
          autoSize={{ minRows: field === 'question' ? 2 : 1, maxRows: 16 }}
          {...textProps}
        />
        <Button
          type="text"
          icon={<ImagePlus size={18} />}
          aria-label={`Add an image to ${lowerCaseLabel}`}
          aria-expanded={pickerOpen || hasPicture}
          title="Add an image"
          disabled={hasPicture}
          onClick={() => setPickerOpen(!pickerOpen)}
        />
        {after}
      </div>
      {(pickerOpen || hasPicture) && (
        <Field name={`${prefix}picture`} label={`Image for ${lowerCaseLabel}`} layout="bare">
          {(control) => (
            <FileDrop
              {...control}
              compact
              aria-label={`Image for ${lowerCaseLabel}`}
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
