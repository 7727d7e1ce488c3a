/** Hands a file that the page holds to the browser's downloads. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
