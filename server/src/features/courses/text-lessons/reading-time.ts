const wordsPerMinute = 200;
const secondsPerPicture = 12;

/** How long a text lesson takes to read. It is an estimate, so it is rounded up to a minute. */
export function estimateReadingSeconds(text: string, pictureCount: number): number {
  const words = text.match(/\S+/g)?.length ?? 0;
  const minutes = words / wordsPerMinute + (pictureCount * secondsPerPicture) / 60;
  return Math.ceil(minutes) * 60;
}
