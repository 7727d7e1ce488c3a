import {
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type KeyboardEventHandler,
  type ReactNode,
} from 'react';
import styles from './Input.module.css';

interface KeyProps<Element> {
  onKeyDown?: KeyboardEventHandler<Element>;
  /** Not called for an Enter that only accepts a word on a keyboard such as Hindi's. */
  onPressEnter?: KeyboardEventHandler<Element>;
}

function createKeyHandler<Element>({
  onKeyDown,
  onPressEnter,
}: KeyProps<Element>): KeyboardEventHandler<Element> {
  return (event) => {
    if (event.key === 'Enter' && !event.nativeEvent.isComposing) onPressEnter?.(event);
    onKeyDown?.(event);
  };
}

export interface InputProps
  extends Omit<ComponentProps<'input'>, 'prefix'>, KeyProps<HTMLInputElement> {
  /** Shown inside the box, before the text. */
  prefix?: ReactNode;
  /** Shown inside the box, after the text. */
  suffix?: ReactNode;
}

/** A box for one line of text. `aria-invalid` makes its border red. */
export function Input({
  prefix,
  suffix,
  className = '',
  onPressEnter,
  ...rest
}: InputProps): ReactNode {
  const input = { ...rest, onKeyDown: createKeyHandler({ ...rest, onPressEnter }) };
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

export interface TextAreaProps
  extends Omit<ComponentProps<'textarea'>, 'ref'>, KeyProps<HTMLTextAreaElement> {
  /** Makes it grow with its text. */
  autoSize?: { minRows?: number; maxRows?: number };
}

/** A box for several lines of text. */
export function TextArea({
  autoSize,
  className = '',
  onPressEnter,
  ...input
}: TextAreaProps): ReactNode {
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
      onKeyDown={createKeyHandler({ ...input, onPressEnter })}
      className={`${styles.box} ${className}`}
      {...(autoSize && {
        rows: autoSize.minRows,
        style: { maxHeight: autoSize.maxRows && `calc(${autoSize.maxRows * 1.5}em + 16px)` },
      })}
    />
  );
}
