/** Text as the content of an element, or of a quoted attribute. */
export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** JSON as the content of a script element. HTML entities do not work there. */
export const escapeJsonScript = (json: string): string => json.replaceAll('<', '\\u003c');
