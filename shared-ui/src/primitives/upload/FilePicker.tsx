import { CloudUpload } from 'lucide-react';
import { useState, type AriaAttributes, type DragEvent, type ReactNode } from 'react';
import styles from './Upload.module.css';

/** The file input's accessible name: a `Field`'s control props, or an `aria-label`. */
export interface LabelProps extends Pick<
  AriaAttributes,
  'aria-label' | 'aria-invalid' | 'aria-describedby'
> {
  id?: string;
}

interface Props extends LabelProps {
  /** Extensions for the browser's file dialog, such as ".csv,.txt". */
  accept: string;
  onPick: (file: File) => void;
  prompt?: string;
  note?: ReactNode;
  /** A single short row, for a form with many pictures. */
  compact?: boolean;
  disabled?: boolean;
}

/** A drop zone without validation, for files to import. Use `FileDrop` for files to store. */
export function FilePicker(props: Props): ReactNode {
  const { onPick, prompt = 'Drop your file here', note, compact, ...input } = props;
  const [hovering, setHovering] = useState(false);
  const [hasMultipleFiles, setHasMultipleFiles] = useState(false);

  function pick(files: ArrayLike<File> | null): void {
    const [file, ...others] = Array.from(files ?? []);
    setHasMultipleFiles(others.length > 0);
    if (file && others.length === 0) onPick(file);
  }
  function handleDrag(event: DragEvent): void {
    // Otherwise the browser leaves the page to open the file.
    event.preventDefault();
    setHovering(event.type === 'dragover' && !input.disabled);
    if (event.type === 'drop' && !input.disabled) pick(event.dataTransfer.files);
  }

  return (
    <div
      className={styles.zone}
      data-compact={compact}
      data-hovering={hovering}
      onDragOver={handleDrag}
      onDragLeave={handleDrag}
      onDrop={handleDrag}
    >
      <CloudUpload size={compact ? 20 : 28} strokeWidth={1.75} />
      <p>
        <span>{prompt}</span> <span className={styles.browse}>or Browse</span>
      </p>
      {note && <small>{note}</small>}
      {hasMultipleFiles && (
        <small role="alert" className={styles.problem}>
          Please choose one file at a time.
        </small>
      )}
      <input
        {...input}
        type="file"
        title=""
        onChange={({ currentTarget }) => {
          pick(currentTarget.files);
          // So that choosing the same file again, once corrected, counts as a change.
          currentTarget.value = '';
        }}
      />
    </div>
  );
}
