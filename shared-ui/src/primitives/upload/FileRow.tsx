import type { FileKind } from '@vetportal/contract/limits';
import { FileText, Film, ImageIcon, Music, X } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { Button } from '../button/Button';
import styles from './Upload.module.css';

const icons = { image: ImageIcon, video: Film, audio: Music, pdf: FileText };

interface Props {
  /** A chosen file, or the URL of a stored one. */
  source: File | string;
  kind?: FileKind;
  name: string;
  detail: ReactNode;
  disabled?: boolean;
  onRemove?: () => void;
}

export function FileRow({ source, kind, name, detail, disabled, onRemove }: Props): ReactNode {
  const Icon = icons[kind ?? 'pdf'];
  return (
    <div className={styles.file}>
      <span className={styles.thumbnail}>
        {kind === 'image' ? <Preview source={source} /> : <Icon size={24} strokeWidth={1.75} />}
      </span>
      <div className={styles.facts}>
        <strong title={name}>{name}</strong>
        <small>{detail}</small>
      </div>
      {onRemove && (
        <Button
          type="text"
          icon={<X size={18} />}
          aria-label={`Remove ${name}`}
          disabled={disabled}
          onClick={onRemove}
        />
      )}
    </div>
  );
}

function Preview({ source }: Pick<Props, 'source'>): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = typeof source === 'string' ? source : URL.createObjectURL(source);
      image.src = url;
      return () => {
        if (url !== source) URL.revokeObjectURL(url);
      };
    },
    [source],
  );
  return <img ref={show} alt="Preview" />;
}
