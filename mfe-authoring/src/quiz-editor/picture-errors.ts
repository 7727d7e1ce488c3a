import { isRequestError } from '@vetportal/module-kit';

/** The form values of a quiz, a question or an option. */
interface FormRow {
  key?: string;
  questions?: FormRow[];
  quiz_options?: FormRow[];
}

/** Pairs each row's multipart part name with the form path of its `picture`. */
function getPicturePaths(values: FormRow, prefix = ''): [part: string, path: string][] {
  const { key, questions, quiz_options } = values;
  const getChildPaths = (name: string, rows: FormRow[] = []) =>
    rows.flatMap((row, index) => getPicturePaths(row, `${prefix}${name}[${index}].`));
  const ownPaths: [string, string][] = key ? [[key, `${prefix}picture`]] : [];
  return [
    ...ownPaths,
    ...getChildPaths('questions', questions),
    ...getChildPaths('quiz_options', quiz_options),
  ];
}

/**
 * The server keys a picture's error by its multipart part name. This rethrows the error keyed by
 * form path, so that the form shows it at the right row.
 */
export function createPictureErrorMapper(values: FormRow): (error: unknown) => never {
  return (error) => {
    if (!isRequestError(error) || !error.fields) throw error;
    const paths = new Map(getPicturePaths(values));
    const fields = Object.entries(error.fields).map(
      ([name, message]) => [paths.get(name) ?? name, message] as const,
    );
    throw Object.assign(error, { fields: Object.fromEntries(fields) });
  };
}
