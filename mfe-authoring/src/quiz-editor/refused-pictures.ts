import { isRequestError } from '@vetportal/module-kit';

/** A quiz, a question or an option, as a form holds it. */
interface Rows {
  key?: string;
  questions?: Rows[];
  quiz_options?: Rows[];
}

/** The path of each row's `picture` among a form's values, by the name of its file part. */
function picturePaths(values: Rows, prefix = ''): [part: string, path: string][] {
  const { key, questions, quiz_options } = values;
  const within = (name: string, rows: Rows[] = []) =>
    rows.flatMap((row, index) => picturePaths(row, `${prefix}${name}[${index}].`));
  const own: [string, string][] = key ? [[key, `${prefix}picture`]] : [];
  return [...own, ...within('questions', questions), ...within('quiz_options', quiz_options)];
}

/** The server names a refused picture by its part. This renames it, so the form marks its row. */
export function markingPicturesOf(values: Rows): (error: unknown) => never {
  return (error) => {
    if (!isRequestError(error) || !error.fields) throw error;
    const paths = new Map(picturePaths(values));
    const fields = Object.entries(error.fields).map(
      ([name, message]) => [paths.get(name) ?? name, message] as const,
    );
    throw Object.assign(error, { fields: Object.fromEntries(fields) });
  };
}
