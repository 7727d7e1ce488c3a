import type { CourseValues } from './course-values';

const isFilled = (value: string | string[] = '') => String(value).trim() !== '';

const getPercentFilled = (values: (string | string[] | undefined)[]) =>
  (values.filter(isFilled).length * 100) / values.length;

/** The percentage of each form section that is filled in. */
export function getSectionProgress(values: CourseValues, hasImage: boolean): [string, number][] {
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
    ['Basic Details', getPercentFilled(basics)],
    ['Course Info', getPercentFilled(info)],
    ['Creatives', hasImage ? 100 : 0],
  ];
}

/** The required fields that are still empty. */
export function getMissingFields(values: CourseValues, hasImage: boolean): string[] {
  const present = {
    title: isFilled(values.course_title),
    category: isFilled(values.course_category),
    language: isFilled(values.course_language),
    country: isFilled(values.course_country),
    species: isFilled(values.species),
    description: isFilled(values.course_description),
    'creator name': values.speaker.every((creator) => isFilled(creator.speaker_name)),
    image: hasImage,
  };
  return Object.entries(present).flatMap(([name, isPresent]) => (isPresent ? [] : name));
}
