import { pictureWidths } from '@vetportal/contract/limits';
import { placeholderPaths } from '@vetportal/contract/placeholders';

export interface PictureSources {
  src: string;
  srcSet?: string;
  sizes?: string;
}

/** Files in other folders under /files/, such as a vet's own, come in one size only. */
const resizableUrl = /^\/files\/(public\/|[^/?]+(\?|$))/;

/**
 * The attributes with which an `<img>` loads a stored picture no larger than it needs. `sizes` says
 * how wide it is shown, such as `'180px'`. Any other address is left as it is.
 */
export function getPictureSources(url: string, sizes: string): PictureSources {
  // Every picture's address in a response has a query.
  const isPlaceholder = placeholderPaths.has(url);
  if (!isPlaceholder && !resizableUrl.test(url)) return { src: url };
  const separator = isPlaceholder || url.includes('?') ? '&' : '?';
  const srcSet = pictureWidths.map((width) => `${url}${separator}width=${width} ${width}w`);
  // In this order, or Safari starts to load `src` before it has the other two.
  return { sizes, srcSet: srcSet.join(', '), src: url };
}
