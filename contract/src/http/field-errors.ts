import type { ValidationError } from 'yup';

const typeNames: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

/** One message for each invalid field. Forms and the server both use it, so they agree. */
export function toFieldErrors(error: ValidationError): Record<string, string> {
  const messages = new Map<string, string>();
  for (const fieldError of error.inner.length > 0 ? error.inner : [error]) {
    const field = fieldError.path ?? '';
    // An empty field breaks its other rules too, but "is required" is the useful message.
    if (!messages.has(field) || fieldError.type === 'required')
      messages.set(field, getErrorMessage(fieldError));
  }
  return Object.fromEntries(messages);
}

// Yup's own message for a wrong type quotes the value, which may be a password.
function getErrorMessage({ type, path = '', params, message }: ValidationError): string {
  if (type !== 'typeError') return message;
  const name = (params?.label as string | undefined) ?? (path || 'The body');
  return `${name} must be ${typeNames[String(params?.type)] ?? 'of another type'}`;
}
