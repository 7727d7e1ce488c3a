import { defaultSpecies, type AuthoredCourse } from '@vetportal/contract/authoring';
import { creditFormValues } from '@vetportal/shared-ui/certificate';

export interface CreatorValues {
  speaker_id?: number;
  speaker_name: string;
  speaker_qualification: string;
  speaker_description: string;
}

export interface CourseValues {
  course_title: string;
  course_category: string;
  course_language: string;
  course_country: string[];
  species: string;
  course_description: string;
  speaker: CreatorValues[];
  credit: string;
  accreditation_number: string;
  /** Newly chosen files. The saved ones are not among the values. */
  course_image_path: File | null;
  course_prevvideo_path: File | null;
  is_video_deleted: boolean;
}

export type FieldName = keyof CourseValues;

export const blankCreator: CreatorValues = {
  speaker_name: '',
  speaker_qualification: '',
  speaker_description: '',
};

export function valuesOf(course?: AuthoredCourse): CourseValues {
  return {
    course_title: course?.course_title ?? '',
    course_category: course?.course_category ?? '',
    course_language: course?.course_language ?? '',
    course_country: course?.course_country ?? [],
    species: course?.species ?? defaultSpecies,
    course_description: course?.course_description ?? '',
    speaker: course?.speaker ?? [blankCreator],
    ...creditFormValues(course),
    course_image_path: null,
    course_prevvideo_path: null,
    is_video_deleted: false,
  };
}

function comparable(values: CourseValues, name: FieldName): unknown {
  if (name === 'course_country') return values[name].toSorted().join();
  return name === 'speaker' ? JSON.stringify(values[name]) : values[name];
}

export function changedFields(from: CourseValues, to: CourseValues): FieldName[] {
  const names = Object.keys(from) as FieldName[];
  return names.filter((name) => comparable(from, name) !== comparable(to, name));
}
