import { isRequestError } from '@vetportal/module-kit';

/** The form values of a quiz, a question or an option. */
interface Rows {
  key?: string;
  questions?: Rows[];
  quiz_options?: Rows[];
}

/** Pairs each row's multipart part name with the form path of its `picture`. */
function picturePaths(values: Rows, prefix = ''): [part: string, path: string][] {
  const { key, questions, quiz_options } = values;
  const within = (name: string, rows: Rows[] = []) =>
    rows.flatMap((row, index) => picturePaths(row, `${prefix}${name}[${index}].`));
  const own: [string, string][] = key ? [[key, `${prefix}picture`]] : [];
  return [...own, ...within('questions', questions), ...within('quiz_options', quiz_options)];
}

/**
 * The server keys a picture's error by its multipart part name. This rethrows the error keyed by
 * form path, so that the form shows it at the right row.
 */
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
