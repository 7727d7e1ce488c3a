import {
  courseFields,
  type AuthoredCourse,
  type CourseFields,
} from '@vetportal/contract/authoring';
import { courseRulesSchema } from '@vetportal/contract/course-rules';
import { isEditConflict } from '@vetportal/contract/revisions';
import { useHost } from '@vetportal/module-kit';
import { useEditForm, type FormState } from '@vetportal/shared-ui/form';
import { useState } from 'react';
import { useCreateCourse, useEditCourse } from './api';
import { getMissingFields } from './completeness';
import { describeCourse, toCourseValues, type CourseValues } from './course-values';
import { pickRules } from './rule-values';
import { useRulePresets, type RulePresets } from './use-rule-presets';

const formSchema = courseFields.concat(courseRulesSchema);

export interface CourseDetails {
  form: FormState<CourseValues>;
  presets: RulePresets;
  hasImage: boolean;
  missing: string[];
  /** Why the last save failed. */
  failure?: { heading: string; reason: string };
  upload: { progress: number | null; cancel: () => void };
}

interface Callbacks {
  onCreated: (courseId: number) => void;
  onSaveFailed: () => void;
}

/** Form state for editing the details of `course`, or for creating a course if it is undefined. */
export function useCourseDetails(
  course: AuthoredCourse | undefined,
  callbacks: Callbacks,
): CourseDetails {
  const { alert } = useHost();
  const create = useCreateCourse();
  const edit = useEditCourse();
  const [failure, setFailure] = useState<CourseDetails['failure']>();

  async function save(
    fields: CourseFields,
    values: CourseValues,
    revision?: number,
  ): Promise<void> {
    const { course_image_path, course_prevvideo_path, is_video_deleted } = values;
    const files = { course_image_path, course_prevvideo_path };
    if (!course) {
      callbacks.onCreated((await create.mutateAsync({ body: { data: fields }, files })).course_id);
      return;
    }
    const body = {
      data: { ...fields, course_id: course.course_id, revision },
      is_image_updated: Boolean(course_image_path),
      is_video_updated: Boolean(course_prevvideo_path),
      is_video_deleted,
    };
    await edit.mutateAsync({ body, files });
  }

  function handleSaveError(error: Error): never {
    if (error.name === 'AbortError') throw error;
    callbacks.onSaveFailed();
    if (!isEditConflict(error)) {
      const heading = course ? 'Error while editing!' : 'Error while upload!';
      setFailure({ heading, reason: error.message });
      alert({ severity: 'error', message: 'Something went wrong!', seconds: 5 });
    }
    throw error;
  }

  const form = useEditForm({
    schema: formSchema,
    saved: course,
    toValues: toCourseValues,
    describe: describeCourse,
    onSubmit(cleaned, { values, revision }) {
      setFailure(undefined);
      const rules = pickRules(cleaned);
      const fields = courseFields.cast({ ...cleaned, rules }, { stripUnknown: true });
      return save(fields, values, revision).catch(handleSaveError);
    },
  });

  const presets = useRulePresets(form, course);
  const hasImage = Boolean(course ?? form.values.course_image_path);
  return {
    // The summary shows a failure beside its Save button, so the form need not repeat it.
    form: failure ? { ...form, status: undefined } : form,
    presets,
    hasImage,
    missing: getMissingFields(form.values, hasImage),
    failure,
    upload: course ? edit : create,
  };
}
