import { readPublicArticle } from '@vetportal/contract/public-pages';
import { useAnswer } from '@vetportal/module-kit';
import { When } from '@vetportal/module-kit/prerender';
import { useParams } from '@vetportal/module-kit/router';
import { pluralize } from '@vetportal/shared-ui/format';
import { CardMeta } from '@vetportal/shared-ui/list';
import { parseId } from '@vetportal/shared-ui/navigation';
import { PublicPage, PublicPageLoader } from '@vetportal/shared-ui/public-page';
import { BookOpenText, FileText, PawPrint } from 'lucide-react';
import type { ReactNode } from 'react';

export default function PublicArticlePage(): ReactNode {
  const id = parseId(useParams().id ?? null);
  const query = useAnswer(readPublicArticle, id === null ? null : { params: { id } });
  return (
    <PublicPageLoader query={id === null ? null : query}>
      {(article) => (
        <PublicPage
          item={article}
          kind="Article"
          purpose="read it"
          peopleHeading="Written by"
          facts={
            <>
              <CardMeta icon={FileText}>{article.type}</CardMeta>
              <CardMeta icon={PawPrint}>{article.species}</CardMeta>
              <When value={article.page_count}>
                {(count) => <CardMeta icon={BookOpenText}>{pluralize(count, 'page')}</CardMeta>}
              </When>
            </>
          }
        />
      )}
    </PublicPageLoader>
  );
}
