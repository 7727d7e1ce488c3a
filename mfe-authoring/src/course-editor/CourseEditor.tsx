import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { lazy } from '@vetportal/module-kit';
import { useSearchParams } from '@vetportal/module-kit/router';
import { useUpdateSearchParams } from '@vetportal/shared-ui/list';
import { Tabs } from '@vetportal/shared-ui/page';
import { Suspense, type ReactNode } from 'react';
import styles from './CourseEditor.module.css';
import { DetailsForm } from './DetailsForm';
import { useUnsavedGuard } from './use-unsaved-guard';
import { SummaryCard } from './SummaryCard';
import { useCourseDetails } from './use-course-details';

const CurriculumTab = lazy(() => import('../curriculum/CurriculumTab'));
const CurriculumOutline = lazy(() => import('../curriculum/CurriculumOutline'));
const EvaluationsTab = lazy(() => import('./EvaluationsTab'));

export function CourseEditor({ course }: { course?: AuthoredCourse }): ReactNode {
  const [searchParams, setSearchParams] = useSearchParams();
  const updateSearchParams = useUpdateSearchParams();
  const tabs = [
    { key: 'details', label: 'Course Details' },
    { key: 'curriculum', label: 'Curriculum', disabled: !course },
    ...(course ? [{ key: 'evaluations', label: 'Evaluations' }] : []),
  ];
  const tab = (course && tabs.find(({ key }) => key === searchParams.get('tab'))?.key) ?? 'details';

  function setTab(key: string): void {
    if (key !== tab) updateSearchParams({ tab: [key] }, { replace: true });
  }

  const details = useCourseDetails(course, {
    onCreated(id) {
      allowLeaving();
      scrollTo({ top: 0 });
      setSearchParams({ id: String(id), new: 'yes', tab: 'curriculum' }, { replace: true });
    },
    onSaveFailed: () => setTab('details'),
  });
  const allowLeaving = useUnsavedGuard(details.form.dirty);

  function save(): void {
    // Another admin's changes are listed on the details tab, and must be reviewed before saving.
    if (details.form.changesByOthers && tab !== 'details') return setTab('details');
    if (!details.form.isValid) setTab('details');
    void details.form.submitForm();
  }

  return (
    <div className={styles.editor}>
      <Tabs label="Parts of the course" tabs={tabs} current={tab} onChange={setTab}>
        {course && tab !== 'details' ? (
          <Suspense fallback={<div role="status" aria-label="Loading" data-loading />}>
            {tab === 'evaluations' ? (
              <EvaluationsTab courseId={course.course_id} />
            ) : course.read_only_reason ? (
              <CurriculumOutline course={course} />
            ) : (
              <CurriculumTab course={course} />
            )}
          </Suspense>
        ) : (
          <DetailsForm form={details.form} presets={details.presets} course={course} />
        )}
      </Tabs>
      <SummaryCard course={course} details={details} onSave={save} />
    </div>
  );
}
