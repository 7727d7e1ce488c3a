import type { Chapter, CourseDetails, Lesson } from '@vetportal/contract/learning';
import { ChapterList } from '@vetportal/shared-ui/course';
import { useTab } from '@vetportal/shared-ui/list';
import { EmptyState, Tabs, useWideScreen } from '@vetportal/shared-ui/page';
import { Award, ClipboardCheck, LayoutList } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { LessonDrawer } from '../player/LessonDrawer';
import { useLessonRoute } from '../player/use-lesson-route';
import { useUncreditedResending } from '../player/use-uncredited-resending';
import { OfflineSummary } from '../saved/OfflineSummary';
import { AboutCourse } from './AboutCourse';
import { CertificateTab } from './CertificateTab';
import styles from './Course.module.css';
import { CourseCards } from './CourseCards';
import { CourseHeading } from './CourseHeading';
import { CourseRules } from './CourseRules';
import { EarnedCreditNotice } from './EarnedCreditNotice';
import { GradesTab } from './GradesTab';
import { NextStep } from './NextStep';
import { useWaitingProgress } from './use-waiting-progress';

const tabs = [
  { key: 'overview', label: 'Overview', icon: <LayoutList size={18} /> },
  { key: 'grades', label: 'Grades', icon: <ClipboardCheck size={18} /> },
  { key: 'certificate', label: 'Certificate', icon: <Award size={18} /> },
] as const;

interface Props {
  course: CourseDetails;
  chapters: Chapter[];
}

export function EnrolledCourse({ course, chapters: savedChapters }: Props): ReactNode {
  const chapters = useWaitingProgress(savedChapters);
  const [tab, setTab] = useTab(tabs);
  const lessonRoute = useLessonRoute();
  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  useUncreditedResending(course.course_id, lessons);
  const open = (lesson: Pick<Lesson, 'course_level2_id'>) =>
    lessonRoute.open(lesson.course_level2_id);

  // On a phone the heading fills the screen, so a newly selected tab is scrolled into view.
  const wide = useWideScreen();
  const sections = useRef<HTMLDivElement>(null);
  const previousTab = useRef<string>('overview');
  const scrollToTabs = useEffectEvent(() => wide || sections.current?.scrollIntoView());
  useEffect(() => {
    if (previousTab.current !== tab) scrollToTabs();
    previousTab.current = tab;
  }, [tab]);

  return (
    <>
      <div className={styles.enrolledTop}>
        <CourseHeading course={course} />
        <NextStep
          course={course}
          lessons={lessons}
          onOpen={open}
          onCertificate={tab === 'certificate' ? undefined : () => setTab('certificate')}
        />
      </div>
      <OfflineSummary />
      <EarnedCreditNotice course={course} />
      <div ref={sections} className={styles.sections}>
        <Tabs label="Course" tabs={tabs} current={tab} onChange={setTab} vertical>
          {tab === 'overview' && (
            <>
              <h2 className={styles.sectionTitle}>Course content</h2>
              {chapters.length > 0 ? (
                <ChapterList chapters={chapters} onOpen={open} />
              ) : (
                <EmptyState title="No content yet" hint="Lessons appear here as they are added." />
              )}
              <CourseRules course={course} />
              <AboutCourse course={course} />
              <CourseCards course={course} enrolled />
            </>
          )}
          {tab === 'grades' && (
            <GradesTab
              courseId={course.course_id}
              rules={course.rules}
              chapters={chapters}
              onOpen={open}
            />
          )}
          {tab === 'certificate' && <CertificateTab course={course} lessons={lessons} />}
        </Tabs>
      </div>
      {lessonRoute.lessonId !== null && (
        <LessonDrawer course={course} chapters={chapters} lessonId={lessonRoute.lessonId} />
      )}
    </>
  );
}
