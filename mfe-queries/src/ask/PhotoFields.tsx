import { photoParts } from '@vetportal/contract/queries';
import { useFormikContext } from '@vetportal/shared-ui/form';
import { FileField } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';

export type PhotoValues = Record<(typeof photoParts)[number], File | null>;

export const noPhotos: PhotoValues = { photo_1: null, photo_2: null, photo_3: null };

export const toPhotoFiles = ({ photo_1, photo_2, photo_3 }: PhotoValues): PhotoValues => ({
  photo_1,
  photo_2,
  photo_3,
});

/** The chosen photos, and one more field while there is room. */
export function PhotoFields(): ReactNode {
  const { values } = useFormikContext<PhotoValues>();
  const nextFree = photoParts.find((name) => !values[name]);
  return photoParts.map(
    (name, index) =>
      (values[name] ?? name === nextFree) && (
        <FileField
          key={name}
          name={name}
          label={`Photo ${index + 1}`}
          kinds={['image']}
          hint={
            name === nextFree &&
            'Up to three. Their location data is removed, and other vets see one only if an admin makes it public.'
          }
          compact
          optional
        />
      ),
  );
}
