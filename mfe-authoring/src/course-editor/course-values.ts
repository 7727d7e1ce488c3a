import { defaultSpecies, type AuthoredCourse } from '@vetportal/contract/authoring';
import { formatRuleValues, ruleLabels, ruleNames } from '@vetportal/contract/course-rule-settings';
import { defaultRules } from '@vetportal/contract/course-rules';
import { toCreditFormValues } from '@vetportal/shared-ui/certificate';
import { describeFile, type Description } from '@vetportal/shared-ui/form';
import { toRuleValues, type RuleValues } from './rule-values';

export interface CreatorValues {
  speaker_id?: number;
  speaker_name: string;
  speaker_qualification: string;
  speaker_description: string;
}

export interface CourseValues extends RuleValues {
  course_title: string;
  course_category: string;
  course_language: string;
  course_country: string[];
  species: string;
  course_description: string;
  /** One on each line. */
  outcomes: string;
  speaker: CreatorValues[];
  credit: string;
  accreditation_number: string;
  /** Newly chosen files only. Files that are already saved are not form values. */
  course_image_path: File | null;
  course_prevvideo_path: File | null;
  is_video_deleted: boolean;
}

export const blankCreator: CreatorValues = {
  speaker_name: '',
  speaker_qualification: '',
  speaker_description: '',
};

export function toCourseValues(course?: AuthoredCourse): CourseValues {
  return {
    course_title: course?.course_title ?? '',
    course_category: course?.course_category ?? '',
    course_language: course?.course_language ?? '',
    course_country: course?.course_country ?? [],
    species: course?.species ?? defaultSpecies,
    course_description: course?.course_description ?? '',
    outcomes: course?.outcomes.join('\n') ?? '',
    speaker: course?.speaker ?? [blankCreator],
    ...toCreditFormValues(course),
    ...toRuleValues(course?.rules ?? defaultRules),
    course_image_path: null,
    course_prevvideo_path: null,
    is_video_deleted: false,
  };
}

export function describeCourse(course: AuthoredCourse): Description {
  const creators = course.speaker.map((each) =>
    [each.speaker_name, each.speaker_qualification, each.speaker_description]
      .filter(Boolean)
      .join(', '),
  );
  const rules = formatRuleValues(course.rules);
  return {
    Title: course.course_title,
    Category: course.course_category,
    Language: course.course_language,
    Country: course.course_country.join(', '),
    Species: course.species,
    Description: course.course_description,
    Outcomes: course.outcomes.join('; '),
    Creators: creators.join('; '),
    'CPD credit': course.credit,
    'Accreditation number': course.accreditation_number,
    ...Object.fromEntries(ruleNames.map((name) => [ruleLabels[name], rules[name]])),
    'Course image': describeFile(course.sas_image_path, course.course_image_path),
    'Preview video': describeFile(course.sas_video_path, course.course_prevvideo_path),
  };
}
