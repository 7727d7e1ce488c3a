import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';

export interface ButtonProps
  extends Omit<ComponentProps<'button'>, 'type'>, Pick<ComponentProps<'a'>, 'target' | 'rel'> {
  type?: 'default' | 'primary' | 'dashed' | 'text' | 'link';
  htmlType?: 'button' | 'submit' | 'reset';
  /** A further look, which replaces that of `type`. */
  variant?: 'outlined' | 'filled' | 'text';
  /** `primary` writes the label in the main colour. */
  color?: 'default' | 'primary';
  size?: 'small' | 'middle' | 'large';
  danger?: boolean;
  /** As wide as its parent. */
  block?: boolean;
  icon?: ReactNode;
  iconPlacement?: 'start' | 'end';
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the focus. */
  loading?: boolean;
  /** Makes it a link. */
  href?: string;
}

/** A button with the prop names of antd's, but in plain CSS, so that a page needs no style engine. */
export function Button({
  type = 'default',
  htmlType = 'button',
  variant,
  color,
  size,
  danger,
  block,
  icon,
  iconPlacement,
  loading,
  href,
  className,
  children,
  onClick,
  ...attributes
}: ButtonProps): ReactNode {
  const hasLabel = Boolean(children) || children === 0;
  const classNames = [
    styles.button,
    styles[variant ?? type],
    size && styles[size],
    color === 'primary' && styles.colored,
    danger && styles.danger,
    block && styles.block,
    loading && styles.loading,
    iconPlacement === 'end' && styles.iconLast,
    !hasLabel && styles.iconOnly,
    className,
  ];
  const props: ComponentProps<'button'> = {
    ...attributes,
    className: classNames.filter(Boolean).join(' '),
    onClick: loading ? (event) => event.preventDefault() : onClick,
  };
  const content = (
    <>
      {loading ? (
        <LoaderCircle size={16} role="img" aria-label="loading" className={styles.spinner} />
      ) : (
        icon
      )}
      {hasLabel && <span>{children}</span>}
    </>
  );
  // A link cannot be disabled.
  if (href === undefined || attributes.disabled)
    return (
      <button {...props} type={htmlType}>
        {content}
      </button>
    );
  return (
    <a {...(props as ComponentProps<'a'>)} href={href}>
      {content}
    </a>
  );
}
