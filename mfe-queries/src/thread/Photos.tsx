import type { Photo } from '@vetportal/contract/queries';
import type { ReactNode } from 'react';
import styles from './Thread.module.css';

interface Props {
  photos: Photo[];
  /** Rendered under each photo. */
  renderCaption?: (photo: Photo, name: string) => ReactNode;
}

/** Thumbnails, each a link to the whole photo, which the browser can zoom. */
export function Photos({ photos, renderCaption }: Props): ReactNode {
  if (photos.length === 0) return null;
  return (
    <ul className={styles.photos} aria-label="Photos">
      {photos.map((photo, index) => (
        <li key={photo.photo_id}>
          <a href={photo.sas_photo_path} target="_blank" rel="noreferrer">
            <img src={photo.sas_thumbnail_path} alt={`Attachment ${index + 1}`} loading="lazy" />
          </a>
          {renderCaption?.(photo, `photo ${index + 1}`)}
        </li>
      ))}
    </ul>
  );
}
