import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import styles from './Input.module.css';

export interface InputProps extends Omit<ComponentProps<'input'>, 'prefix'> {
  /** Shown inside the box, before the text. */
  prefix?: ReactNode;
  /** Shown inside the box, after the text. */
  suffix?: ReactNode;
}

/** A box for one line of text. `aria-invalid` makes its border red. */
export function Input({ prefix, suffix, className = '', ...input }: InputProps): ReactNode {
  if (!prefix && !suffix) return <input {...input} className={`${styles.box} ${className}`} />;
  return (
    <span
      className={`${styles.box} ${styles.affixed} ${className}`}
      data-invalid={input['aria-invalid']}
    >
      {prefix}
      <input {...input} />
      {suffix}
    </span>
  );
}

export interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'ref'> {
  /** Makes it grow with its text. */
  autoSize?: { minRows?: number; maxRows?: number };
}

/** A box for several lines of text. */
export function TextArea({ autoSize, className = '', ...input }: TextAreaProps): ReactNode {
  const element = useRef<HTMLTextAreaElement>(null);
  const grows = Boolean(autoSize);
  useLayoutEffect(() => {
    const box = element.current;
    if (!grows || !box?.scrollHeight) return;
    box.style.height = '';
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }, [grows, input.value]);

  return (
    <textarea
      {...input}
      ref={element}
      className={`${styles.box} ${className}`}
      {...(autoSize && {
        rows: autoSize.minRows,
        style: { maxHeight: autoSize.maxRows && `calc(${autoSize.maxRows * 1.5}em + 16px)` },
      })}
    />
  );
}
