import type { ReactNode } from 'react';
import styles from './SignUp.module.css';

const steps = ['Account', 'Verify', 'Profile'] as const;

export function Steps({ current }: { current: (typeof steps)[number] }): ReactNode {
  return (
    <ol className={styles.steps} aria-label="Sign-up steps">
      {steps.map((step, index) => (
        <li
          key={step}
          aria-current={step === current && 'step'}
          data-reached={index <= steps.indexOf(current)}
        >
          {index + 1}. {step}
        </li>
      ))}
    </ol>
  );
}
