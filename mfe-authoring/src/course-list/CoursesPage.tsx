import { useCan } from '@vetportal/module-kit';
import { AnnouncementOffer } from '@vetportal/shared-ui/announcement';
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
import { GraduationCap, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCourseMenus, useCourses } from './api';
import { CourseCard } from './CourseCard';
import { tabs, type CoursesTab } from './CoursesPage.reads';

const emptyHints = {
  unpublished: 'A new course stays here until you publish it.',
  published: 'Courses appear here, and to vets, once you publish them.',
};

const speakerEmptyHints = {
  unpublished: 'A draft appears here once an admin assigns it to you. You get an e-mail then.',
  published: 'The courses assigned to you appear here once an admin has published them.',
};

export default function CoursesPage(): ReactNode {
  const canCreate = useCan('content.manage');
  // A speaker comes for the drafts, which are all that they may edit.
  const shownTabs = canCreate ? tabs : ([tabs[1], tabs[0]] as const);
  const [tab, setTab] = useTab<CoursesTab>(shownTabs);
  const list = useList();
  const menus = useCourseMenus();
  const courses = useCourses(list, tab);

  const hint = (canCreate ? emptyHints : speakerEmptyHints)[tab];

  return (
    <Page title="Courses">
      <AnnouncementOffer />
      <Tabs label="Courses" tabs={shownTabs} current={tab} onChange={setTab}>
        <ListControls
          list={list}
          searchPlaceholder="Search courses..."
          periodLabel="Show courses from"
          menus={menus}
          filters={getCourseListFilters(menus.data)}
          actions={
            canCreate && (
              <LinkButton to="/newCourse" type="primary" icon={<Plus size={18} />}>
                New Course
              </LinkButton>
            )
          }
        />
        <ListResults
          list={list}
          noun="course"
          sorts={getContentSorts()}
          query={courses}
          empty={{ icon: GraduationCap, title: 'No courses found!', hint }}
        >
          {(rows) => (
            <CardGrid>
              {rows.map((course) => (
                <CourseCard key={course.course_id} course={course} />
              ))}
            </CardGrid>
          )}
        </ListResults>
      </Tabs>
    </Page>
  );
}
