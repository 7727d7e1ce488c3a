import type { Photo } from '@vetportal/contract/queries';
import type { ReactNode } from 'react';
import { Photos } from '../thread/Photos';

interface Props {
  photos: Photo[];
  /** The ids of those that other vets may see. */
  chosen: number[];
  onChange: (chosen: number[]) => void;
  disabled?: boolean;
}

export function PhotoChoice({ photos, chosen, onChange, disabled }: Props): ReactNode {
  return (
    <Photos
      photos={photos}
      renderCaption={({ photo_id: id }, name) => (
        <label>
          <input
            type="checkbox"
            aria-label={`Public: ${name}`}
            checked={chosen.includes(id)}
            disabled={disabled}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
            }
          />
          Public
        </label>
      )}
    />
  );
}
