import { Award, BookOpen, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './AuthLayout.module.css';

interface Props {
  title: string;
  lead?: ReactNode;
  /** Rendered above the title, such as the sign-up steps. */
  aboveTitle?: ReactNode;
  children: ReactNode;
}

const benefits = [
  { Icon: BookOpen, text: 'Short courses and papers, made to be read between cases' },
  { Icon: Video, text: 'Live webinars, with your questions answered' },
  { Icon: Award, text: 'Certificates that anyone can check' },
];

/** The layout of the login, sign-up and recovery pages. A phone shows only the form. */
export function AuthLayout({ title, lead, aboveTitle, children }: Props): ReactNode {
  return (
    <div className={styles.layout}>
      <div className={styles.main}>
        {aboveTitle}
        <header>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </header>
        {children}
      </div>
      <div className={styles.promo}>
        <p>Keep learning, wherever you practise.</p>
        <ul>
          {benefits.map(({ Icon, text }) => (
            <li key={text}>
              <Icon size={22} /> {text}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** A closing line that links to an alternative, such as sign-up from the login page. */
export function AuthFooter({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.footer}>{children}</p>;
}
