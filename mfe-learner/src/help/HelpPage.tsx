import { readOrganisation } from '@vetportal/contract/organisation';
import { useAnswer } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { Answered, Page, Panel } from '@vetportal/shared-ui/page';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Help.module.css';
import { topics } from './topics';

export default function HelpPage(): ReactNode {
  const organisation = useAnswer(readOrganisation);
  return (
    <Page width="reading" title="Help" lead="Short answers to what vets ask most.">
      {topics.map(({ title, answers }) => (
        <Panel key={title} title={title}>
          <div>
            {answers.map(({ question, answer, link }) => (
              <details key={question} className={styles.answer}>
                <summary>
                  {question} <ChevronDown size={18} />
                </summary>
                <p>
                  {answer} {link && <Link to={link.to}>{link.label}</Link>}
                </p>
              </details>
            ))}
          </div>
        </Panel>
      ))}
      <Panel title="Still stuck?">
        <Answered query={organisation}>
          {({ name, contact_address }) => (
            <p>
              {contact_address && (
                <>
                  Write to {name} at <a href={`mailto:${contact_address}`}>{contact_address}</a>
                  .{' '}
                </>
              )}
              Once you are approved, you can ask us anything under{' '}
              <Link to="/queries">Queries</Link>.
            </p>
          )}
        </Answered>
      </Panel>
    </Page>
  );
}
