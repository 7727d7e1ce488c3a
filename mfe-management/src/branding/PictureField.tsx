import { useField } from '@vetportal/shared-ui/form';
import { FileField } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  label: string;
  hint: string;
  savedUrl: string | null;
}

/** A picture that can be replaced, or removed through the form's `remove_NAME`. */
export function PictureField({ savedUrl, ...field }: Props): ReactNode {
  const [{ value: isRemoved }, , { setValue }] = useField<boolean>(`remove_${field.name}`);
  return (
    <FileField
      {...field}
      optional
      kinds={['image']}
      existing={isRemoved ? null : savedUrl}
      existingName={field.label}
      onRemoveExisting={() => void setValue(true)}
    />
  );
}
