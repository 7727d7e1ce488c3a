import { Award, BookOpen, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Entrance.module.css';

interface Props {
  title: string;
  lead?: ReactNode;
  /** Stands above the title, as the steps of sign-up do. */
  above?: ReactNode;
  children: ReactNode;
}

const offers = [
  { Icon: BookOpen, text: 'Short courses and papers, made to be read between cases' },
  { Icon: Video, text: 'Live webinars, with your questions answered' },
  { Icon: Award, text: 'Certificates that anyone can check' },
];

/** The frame of the screens by which someone comes in. A phone shows the form alone. */
export function Entrance({ title, lead, above, children }: Props): ReactNode {
  return (
    <div className={styles.entrance}>
      <div className={styles.main}>
        {above}
        <header>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </header>
        {children}
      </div>
      <div className={styles.pitch}>
        <p>Keep learning, wherever you practise.</p>
        <ul>
          {offers.map(({ Icon, text }) => (
            <li key={text}>
              <Icon size={22} /> {text}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** A closing line that points to another way in. */
export function OtherWay({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.otherWay}>{children}</p>;
}
