import {
  courseFields,
  type AuthoredCourse,
  type CourseFields,
} from '@vetportal/contract/authoring';
import type { Failure } from '@vetportal/contract/call';
import { isEditConflict } from '@vetportal/contract/revisions';
import { useHost } from '@vetportal/module-kit';
import { useForm, type FormState } from '@vetportal/shared-ui/form';
import { useState } from 'react';
import { useCourse, useCreateCourse, useEditCourse } from './api';
import { missingFrom } from './completeness';
import { changedFields, valuesOf, type CourseValues } from './course-values';
import { mergeEdits, type Clash } from './merging';

/** Why the last save did not go through. */
export type Setback = { heading: string; reason: string } | { clashes: Clash[] };

export interface CourseForm {
  form: FormState<CourseValues>;
  unsaved: boolean;
  hasImage: boolean;
  missing: string[];
  setback?: Setback;
  upload: { progress: number | null; cancel: () => void };
}

interface Events {
  onCreated: (courseId: number) => void;
  onRefused: () => void;
}

/** The details of `course` as they are being edited, or without one those of a new course. */
export function useCourseForm(course: AuthoredCourse | undefined, events: Events): CourseForm {
  const { alert } = useHost();
  const { refetch } = useCourse(course?.course_id);
  const create = useCreateCourse();
  const edit = useEditCourse();
  // The saved version that the form's values began from.
  const [base, setBase] = useState(course);
  const [setback, setSetback] = useState<Setback>();

  function rebase(saved: AuthoredCourse, values = valuesOf(saved)): void {
    setBase(saved);
    void form.setValues(values);
  }

  async function save(fields: CourseFields, values: CourseValues): Promise<void> {
    const { course_image_path, course_prevvideo_path, is_video_deleted } = values;
    const files = { course_image_path, course_prevvideo_path };
    if (!base) {
      events.onCreated((await create.mutateAsync({ body: { data: fields }, files })).course_id);
      return;
    }
    const body = {
      data: { ...fields, course_id: base.course_id, revision: base.revision },
      is_image_updated: Boolean(course_image_path),
      is_video_updated: Boolean(course_prevvideo_path),
      is_video_deleted,
    };
    rebase(await edit.mutateAsync({ body, files }));
  }

  async function explain(error: Error & Failure, values: CourseValues): Promise<void> {
    events.onRefused();
    const latest = isEditConflict(error) && (await refetch()).data;
    if (base && latest && latest.revision !== base.revision) {
      const merged = mergeEdits(base, values, latest);
      rebase(latest, merged.values);
      setSetback({ clashes: merged.clashes });
      return;
    }
    const heading = base ? 'Error while editing!' : 'Error while upload!';
    setSetback({ heading, reason: error.message });
    alert({ severity: 'error', message: 'Something went wrong!', seconds: 5 });
    // Passed on so that the form marks the fields at fault.
    if (error.fields) throw error;
  }

  const form = useForm({
    schema: courseFields,
    initialValues: valuesOf(course),
    async onSubmit(fields, { values }) {
      setSetback(undefined);
      try {
        await save(fields, values);
      } catch (error) {
        if ((error as Error).name !== 'AbortError') await explain(error as Error, values);
      }
    },
  });

  const unsaved = changedFields(valuesOf(base), form.values).length > 0;
  const hasImage = Boolean(course ?? form.values.course_image_path);
  const missing = missingFrom(form.values, hasImage);
  return { form, unsaved, hasImage, missing, setback, upload: course ? edit : create };
}
