/** A browser answers the first request for a file with the failure of its preload, however old. */
export async function tryTwice<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch {
    // Long enough for the other files of the first try to have failed too.
    await new Promise((resolve) => setTimeout(resolve, 300));
    return load();
  }
}
