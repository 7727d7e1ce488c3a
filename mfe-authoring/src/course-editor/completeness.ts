import type { CourseValues } from './course-values';

const filled = (value: string | string[] = '') => String(value).trim() !== '';

const percentFilled = (values: (string | string[] | undefined)[]) =>
  (values.filter(filled).length * 100) / values.length;

/** The percentage of each form section that is filled in. */
export function progressOf(values: CourseValues, hasImage: boolean): [string, number][] {
  const [first] = values.speaker;
  const basics = [
    values.course_title,
    values.course_category,
    values.course_language,
    values.course_country,
    values.species,
  ];
  const info = [
    values.course_description,
    first?.speaker_name,
    first?.speaker_qualification,
    first?.speaker_description,
  ];
  return [
    ['Basic Details', percentFilled(basics)],
    ['Course Info', percentFilled(info)],
    ['Creatives', hasImage ? 100 : 0],
  ];
}

/** The required fields that are still empty. */
export function missingFrom(values: CourseValues, hasImage: boolean): string[] {
  const present = {
    title: filled(values.course_title),
    category: filled(values.course_category),
    language: filled(values.course_language),
    country: filled(values.course_country),
    species: filled(values.species),
    description: filled(values.course_description),
    'creator name': values.speaker.every((creator) => filled(creator.speaker_name)),
    image: hasImage,
  };
  return Object.entries(present).flatMap(([name, there]) => (there ? [] : name));
}
