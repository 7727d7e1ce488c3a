import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { VisitorPaths } from './visitor-paths';

/** These replace the same links in `index.html`, and take over the focus if one of those has it. */
export function VisitorLinks({ loginPath, signUpPath }: VisitorPaths): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [focusedIndex] = useState(() =>
    [...document.querySelectorAll('[data-visitor-links] a')].findIndex(
      (link) => link === document.activeElement,
    ),
  );
  useLayoutEffect(() => {
    container.current?.querySelectorAll('a')[focusedIndex]?.focus({ preventScroll: true });
  }, [focusedIndex]);

  return (
    <div ref={container} data-visitor-links>
      <Link to={loginPath}>Login</Link>
      <Link to={signUpPath}>Sign Up</Link>
    </div>
  );
}
