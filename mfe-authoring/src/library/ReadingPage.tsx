import { useParams } from '@vetportal/module-kit/router';
import {
  ArticleByline,
  ArticleLayout,
  ArticleMetadata,
  ArticlePages,
  useArticle,
} from '@vetportal/shared-ui/article';
import { ReadOnlyNotice } from '@vetportal/shared-ui/content-access';
import { Answered, LinkButton } from '@vetportal/shared-ui/page';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCanEditArticle } from './use-can-edit-article';

export default function ReadingPage(): ReactNode {
  const { id } = useParams();
  const articleQuery = useArticle(id);
  const canEdit = useCanEditArticle();
  const title =
    articleQuery.data?.article_info.file_title ?? (articleQuery.error ? 'Article' : undefined);

  return (
    <ArticleLayout
      breadcrumb={[{ label: 'Home', to: '/learningContent' }, { label: 'Reading Material' }]}
      title={title}
      actions={
        articleQuery.data &&
        canEdit(articleQuery.data.article_info) && (
          <LinkButton to={`/learningContent?edit=${id}`} icon={<Pencil size={16} />}>
            Edit
          </LinkButton>
        )
      }
    >
      <Answered query={articleQuery} failureTitle="Something went wrong!">
        {({ article_info: article }) => (
          <>
            {!canEdit(article) && (
              <ReadOnlyNotice
                label="article"
                reason="It is offered in both countries, so only an admin of both can change it."
              />
            )}
            <ArticleByline article={article} />
            <ArticleMetadata article={article} />
            <ArticlePages article={article} />
          </>
        )}
      </Answered>
    </ArticleLayout>
  );
}
