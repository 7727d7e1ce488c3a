import { listPublicCourses } from '@vetportal/contract/public-pages';
import { useAnswer, useHost } from '@vetportal/module-kit';
import { Each, LinkPreview, When } from '@vetportal/module-kit/prerender';
import { useSearchParams } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { Input } from '@vetportal/shared-ui/form';
import { pluralize } from '@vetportal/shared-ui/format';
import { CardGrid } from '@vetportal/shared-ui/list';
import { parseId } from '@vetportal/shared-ui/navigation';
import { EmptyState, LinkButton, Page } from '@vetportal/shared-ui/page';
import { PublicPageLoader, ShareButton } from '@vetportal/shared-ui/public-page';
import { GraduationCap } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { CourseCard } from '../catalog/CourseCard';
import styles from './Public.module.css';

export default function PublicCatalogPage(): ReactNode {
  const { portalName } = useHost();
  const [params, setParams] = useSearchParams();
  const search = params.get('search') ?? '';
  const page = parseId(params.get('page')) || 1;
  const query = useAnswer(listPublicCourses, { query: { page, search: [search] } });
  const form = useRef<HTMLFormElement>(null);
  // The box follows the address, as on Back, but keeps what was typed before this script arrived.
  useEffect(() => {
    const element = form.current;
    return () => element?.reset();
  }, [search]);
  const linkToPage = (number: number) =>
    `/courses?${new URLSearchParams({ search, page: String(number) })}`;

  return (
    <Page
      title="Courses"
      actions={<ShareButton title={`Courses · ${portalName}`} path="/courses" />}
    >
      <LinkPreview title="Courses" description={`Courses for vets, from ${portalName}.`} />
      <form
        ref={form}
        role="search"
        method="get"
        className={styles.search}
        onSubmit={(event) => {
          event.preventDefault();
          setParams({ search: new FormData(event.currentTarget).get('search') as string });
        }}
      >
        <Input
          type="search"
          name="search"
          aria-label="Search courses"
          placeholder="Search courses..."
          defaultValue={search}
        />
        <Button htmlType="submit">Search</Button>
      </form>
      <PublicPageLoader query={query}>
        {({ results, count, previous, next }) => (
          <When
            value={results}
            otherwise={
              <EmptyState
                icon={GraduationCap}
                title="No courses were found"
                action={<LinkButton to="/courses">See all courses</LinkButton>}
              />
            }
          >
            <p role="status">{pluralize(count, 'course')}</p>
            <CardGrid>
              <Each of={results}>{(course) => <CourseCard course={course} />}</Each>
            </CardGrid>
            <div className={styles.pages}>
              <When value={previous}>
                {(number) => <LinkButton to={linkToPage(number)}>Previous page</LinkButton>}
              </When>
              <When value={next}>
                {(number) => <LinkButton to={linkToPage(number)}>Next page</LinkButton>}
              </When>
            </div>
          </When>
        )}
      </PublicPageLoader>
    </Page>
  );
}
