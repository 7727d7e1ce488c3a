import type { CourseValues } from './course-values';

const filled = (value: string | string[] = '') => String(value).trim() !== '';

const percentFilled = (values: (string | string[] | undefined)[]) =>
  (values.filter(filled).length * 100) / values.length;

/** How much of each part of the form is filled in, as a percentage. */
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

/** What must still be filled in before the course can be saved. */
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
