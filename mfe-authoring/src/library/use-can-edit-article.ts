import { splitCommaList, type Article } from '@vetportal/contract/library';
import { useManagesCountries } from '@vetportal/shared-ui/content-access';

/** Returns a check of whether the admin may change an article, rather than only read it. */
export function useCanEditArticle(): (article: Article) => boolean {
  const managesCountries = useManagesCountries();
  return (article) => managesCountries(splitCommaList(article.file_country));
}
