import { formatCredit } from '@vetportal/contract/numbers';
import { withNext } from '@vetportal/contract/portal-path';
import type { PublicItem } from '@vetportal/contract/public-pages';
import type { ApiQuery } from '@vetportal/module-kit';
import { Each, LinkPreview, When } from '@vetportal/module-kit/prerender';
import { Navigate, useLocation } from '@vetportal/module-kit/router';
import { Award, BadgeCheck, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardMeta } from '../../primitives/list/Card';
import { Answered } from '../../primitives/page/Answered';
import { LinkButton } from '../../primitives/page/LinkButton';
import { Page, Panel } from '../../primitives/page/Page';
import { getPictureSources } from '../../primitives/signed-url/picture-sources';
import styles from './PublicPage.module.css';
import { ShareButton } from './ShareButton';

interface LoaderProps<Data> {
  /** Null if the address has no valid id. */
  query: ApiQuery<Data> | null;
  children: (data: Data) => ReactNode;
}

/** Shows a public call's response. With nothing to show, it asks for a login, as a draft needs. */
export function PublicPageLoader<Data>({ query, children }: LoaderProps<Data>): ReactNode {
  const { pathname, search, hash } = useLocation();
  if (!query || query.error?.status === 404)
    return <Navigate to={withNext('/login', pathname + search + hash)} replace />;
  return <Answered query={query}>{children}</Answered>;
}

interface Props {
  item: PublicItem;
  /** Such as "Course". */
  kind: string;
  subtitle?: string;
  /** `CardMeta` lines, which come before the credit. */
  facts: ReactNode;
  /** What a login lets a vet do, as in "Log in to enroll". */
  purpose: ReactNode;
  peopleHeading: string;
  /** Further sections, which come after the description. */
  children?: ReactNode;
}

/** What a visitor sees of a course, a webinar or an article. */
export function PublicPage(props: Props): ReactNode {
  const { item, kind, subtitle, facts, purpose, peopleHeading, children } = props;
  return (
    <Page>
      <LinkPreview
        title={item.title}
        description={item.summary}
        path={item.path}
        image={item.picture ?? undefined}
        structuredData={item.structured_data}
      />
      <div className={styles.top}>
        <When value={item.picture}>
          {(url) => (
            <img
              {...getPictureSources(url, '(min-width: 768px) 50vw, 100vw')}
              alt=""
              fetchPriority="high"
            />
          )}
        </When>
        <header>
          <p className={styles.eyebrow}>
            {kind} · {item.category}
          </p>
          <h1>{item.title}</h1>
          <When value={subtitle}>
            <p>{subtitle}</p>
          </When>
          <div className={styles.facts}>
            {facts}
            <When value={item.credit}>
              {(credit) => (
                <CardMeta icon={Award}>
                  <strong>{formatCredit(credit)}</strong>
                </CardMeta>
              )}
            </When>
            <When value={item.accreditation_number}>
              <CardMeta icon={BadgeCheck}>Accreditation no. {item.accreditation_number}</CardMeta>
            </When>
          </div>
          <div className={styles.buttons}>
            <LinkButton type="primary" to={withNext('/login', item.path)}>
              Log in to {purpose}
            </LinkButton>
            <LinkButton to={withNext('/signup', item.path)}>Create your account</LinkButton>
            <ShareButton title={item.title} path={item.path} />
          </div>
        </header>
      </div>
      <Panel title={`About this ${kind.toLowerCase()}`}>
        <p className={styles.description}>{item.description}</p>
      </Panel>
      {children}
      <When value={item.people}>
        <Panel title={peopleHeading}>
          <ul className={styles.people}>
            <Each of={item.people}>{(person) => <Person {...person} />}</Each>
          </ul>
        </Panel>
      </When>
    </Page>
  );
}

function Person({ name, qualification, description }: PublicItem['people'][number]): ReactNode {
  return (
    <li>
      <span>
        <UserRound size={20} />
      </span>
      <div>
        <strong>{name}</strong>
        <When value={qualification}>
          <p>{qualification}</p>
        </When>
        <When value={description}>
          <p>{description}</p>
        </When>
      </div>
    </li>
  );
}
