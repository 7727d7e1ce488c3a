import { useNavigate } from '@vetportal/module-kit/router';
import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';

/** A link within the portal that looks like a button. */
export function LinkButton({ to, ...props }: ButtonProps & { to: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <Button
      {...props}
      href={to}
      style={{ textDecoration: 'none', ...props.style }}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        void navigate(to);
      }}
    />
  );
}
