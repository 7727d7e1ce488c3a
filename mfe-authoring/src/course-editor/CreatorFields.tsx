import { maxCreators } from '@vetportal/contract/authoring';
import { maxLength } from '@vetportal/contract/limits';
import { Button } from '@vetportal/shared-ui/button';
import { FieldRow, TextField, useField } from '@vetportal/shared-ui/form';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { blankCreator, type CreatorValues } from './course-values';
import styles from './CourseEditor.module.css';

export function CreatorFields(): ReactNode {
  const [{ value: creators }, , { setValue }] = useField<CreatorValues[]>('speaker');
  return (
    <>
      {creators.map((_, index) => (
        <div
          key={index}
          role="group"
          aria-label={`Creator ${index + 1}`}
          className={styles.creator}
        >
          <header>
            <h3>Creator {index + 1}</h3>
            {creators.length > 1 && (
              <Button
                type="text"
                icon={<Trash2 size={18} />}
                aria-label={`Remove creator ${index + 1}`}
                onClick={() => void setValue(creators.toSpliced(index, 1))}
              />
            )}
          </header>
          <FieldRow>
            <TextField
              name={`speaker[${index}].speaker_name`}
              label="Creator name"
              maxLength={maxLength.personName}
            />
            <TextField
              name={`speaker[${index}].speaker_qualification`}
              label="Qualification"
              maxLength={maxLength.qualification}
              optional
            />
          </FieldRow>
          <TextField
            name={`speaker[${index}].speaker_description`}
            label="Creator description"
            maxLength={maxLength.personDescription}
            counter
            optional
          />
        </div>
      ))}
      <div>
        <Button
          icon={<Plus size={18} />}
          disabled={creators.length >= maxCreators}
          onClick={() => void setValue([...creators, blankCreator])}
        >
          Add creator
        </Button>
      </div>
    </>
  );
}
