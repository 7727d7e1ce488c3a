import { Button } from '@vetportal/shared-ui/button';
import { Field, useFormikContext } from '@vetportal/shared-ui/form';
import { FilePicker } from '@vetportal/shared-ui/upload';
import { Captions, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Curriculum.module.css';

interface CaptionValues {
  captions: File | null;
  is_captions_deleted: boolean;
}

export function CaptionsField({ hasSavedCaptions }: { hasSavedCaptions: boolean }): ReactNode {
  const { values, setFieldValue, isSubmitting } = useFormikContext<CaptionValues>();
  const name =
    values.captions?.name ?? (hasSavedCaptions && !values.is_captions_deleted && 'Saved captions');
  const remove = () =>
    values.captions ? setFieldValue('captions', null) : setFieldValue('is_captions_deleted', true);

  return (
    <Field name="captions" label="Captions" hint="A WebVTT or SRT file" optional>
      {(control) => (
        <>
          {name && (
            <p className={styles.captions}>
              <Captions size={20} /> <span>{name}</span>
              <Button
                type="text"
                icon={<X size={18} />}
                aria-label="Remove captions"
                disabled={isSubmitting}
                onClick={() => void remove()}
              />
            </p>
          )}
          <FilePicker
            {...control}
            compact
            accept=".vtt,.srt"
            prompt={name ? 'Drop your new file here' : undefined}
            disabled={isSubmitting}
            onPick={(file) => void setFieldValue('captions', file)}
          />
        </>
      )}
    </Field>
  );
}
