import { countries, type Country } from '@vetportal/contract/countries';
import type { DashboardStats } from '@vetportal/contract/dashboard';
import { dashboardCards } from '@vetportal/contract/slots';
import { Slot, useLogin } from '@vetportal/module-kit';
import { useSearchParams } from '@vetportal/module-kit/router';
import { NativeSelect } from '@vetportal/shared-ui/form';
import { CardSkeletons } from '@vetportal/shared-ui/list';
import { Answered, LinkButton, Page, InlineLoadFailure } from '@vetportal/shared-ui/page';
import { BookPlus, CalendarPlus, Upload } from 'lucide-react';
import { useId, useMemo, type ReactNode } from 'react';
import { useFigures, useRegions } from './api';
import { CourseFiguresPanel } from './CourseFiguresPanel';
import styles from './Dashboard.module.css';
import { FirstSteps } from './FirstSteps';
import { GraphCard } from './GraphCard';
import { toGraphs } from './graphs';
import { KeyFigures, NextWebinar } from './KeyFigures';
import { Notifications } from './Notifications';

const shortcuts = (
  <>
    <LinkButton className={styles.shortcut} to="/learningContent" icon={<Upload size={18} />}>
      Upload Content
    </LinkButton>
    <LinkButton
      className={styles.shortcut}
      to="/newCourse"
      type="primary"
      icon={<BookPlus size={18} />}
    >
      New Course
    </LinkButton>
    <LinkButton className={styles.shortcut} to="/createWebinar" icon={<CalendarPlus size={18} />}>
      Schedule Webinar
    </LinkButton>
  </>
);

export default function DashboardPage(): ReactNode {
  const [searchParams] = useSearchParams();
  const { adminCountries = countries } = useLogin();
  const [firstCountry = countries[0]] = adminCountries;
  const country =
    adminCountries.find((each) => each === searchParams.get('region')) ?? firstCountry;
  const figures = useFigures(country);

  return (
    <Page title="Dashboard" actions={shortcuts}>
      <RegionHeading country={country} />
      <div className={styles.keyFigures}>
        {figures.data && <KeyFigures figures={figures.data} />}
      </div>
      <div className={styles.columns}>
        <Notifications />
        <div className={styles.figures}>
          {figures.data && <NextWebinar figures={figures.data} />}
          <FirstSteps />
          <Slot slot={dashboardCards} params={{ country }} />
          <Answered query={figures} skeleton={<CardSkeletons count={4} />}>
            {(response) => <Graphs figures={response} />}
          </Answered>
          <CourseFiguresPanel key={country} country={country} />
        </div>
      </div>
    </Page>
  );
}

function Graphs({ figures }: { figures: DashboardStats }): ReactNode {
  // Memoised, so that paging through notifications does not redraw seven graphs.
  const graphs = useMemo(() => toGraphs(figures), [figures]);
  return (
    <div className={styles.graphs}>
      {graphs.map((graph) => (
        <GraphCard key={graph.title} graph={graph} />
      ))}
    </div>
  );
}

function RegionHeading({ country }: { country: Country }): ReactNode {
  const [, setAddress] = useSearchParams();
  const { adminCountries = countries } = useLogin();
  const regions = useRegions();
  const id = useId();
  return (
    <>
      <div className={styles.region}>
        <h2>Key figures</h2>
        <label htmlFor={id}>Region</label>
        <NativeSelect
          id={id}
          value={country}
          options={regions.data?.country.map(({ value }) => value) ?? adminCountries}
          onChange={({ target }) => setAddress({ region: target.value }, { replace: true })}
        />
      </div>
      <InlineLoadFailure query={regions}>Failed to fetch filters.</InlineLoadFailure>
    </>
  );
}
