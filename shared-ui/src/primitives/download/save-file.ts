/** Saves a blob as a browser download. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the object URL some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
