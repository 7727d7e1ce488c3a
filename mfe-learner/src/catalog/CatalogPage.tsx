import { exploreCourses } from '@vetportal/contract/catalog';
import { creditChoices, lengthChoices } from '@vetportal/contract/catalog-filters';
import { Each } from '@vetportal/module-kit/prerender';
import { getCourseListFilters } from '@vetportal/shared-ui/course';
import {
  CardGrid,
  getContentSorts,
  ListControls,
  ListResults,
  useList,
  useTab,
} from '@vetportal/shared-ui/list';
import { LinkButton, Page, Tabs } from '@vetportal/shared-ui/page';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCourseFilters, useCourses } from './api';
import { tabs } from './CatalogPage.reads';
import { CourseBookmark } from './CourseBookmark';
import { CourseCard } from './CourseCard';

const emptyStates = {
  explore: {
    title: 'No courses yet',
    hint: 'None is offered in your country so far. New ones will appear here.',
  },
  mine: {
    title: 'No courses enrolled!',
    hint: 'The courses that you enroll in appear here, with your progress.',
    action: (
      <LinkButton type="primary" to="/courses">
        Find a course
      </LinkButton>
    ),
  },
};

export default function CatalogPage(): ReactNode {
  const [tab, setTab] = useTab(tabs);
  const list = useList();
  const courses = useCourses(list, tab);
  const menus = useCourseFilters();
  const { course_category, course_author, course_species, language } = menus.data ?? {};

  return (
    <Page title="Courses">
      <Tabs label="Courses" tabs={tabs} current={tab} onChange={setTab}>
        <ListControls
          list={list}
          searchPlaceholder="Search courses..."
          periodLabel="Show courses from"
          menus={menus}
          filters={[
            ...getCourseListFilters({
              category: course_category,
              creator: course_author,
              species: course_species,
            }),
            { name: 'language', label: 'Language', options: language?.map(({ value }) => value) },
            { name: 'length', label: 'Length', options: lengthChoices },
            { name: 'credit', label: 'Credit', options: creditChoices },
            { name: 'bookmarked', label: 'Bookmarked', toggle: true },
          ]}
        />
        <ListResults
          list={list}
          noun="course"
          sorts={getContentSorts(tab === 'mine' ? 'Recently studied' : undefined)}
          query={courses}
          empty={{ icon: GraduationCap, ...emptyStates[tab] }}
        >
          {(rows) => (
            <CardGrid>
              <Each of={rows} getKey={({ course_id }) => course_id}>
                {(course) => (
                  <CourseCard
                    course={course}
                    corner={<CourseBookmark course={course} shownBy={exploreCourses} />}
                  />
                )}
              </Each>
            </CardGrid>
          )}
        </ListResults>
      </Tabs>
    </Page>
  );
}
