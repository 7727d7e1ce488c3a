import { useParams } from '@vetportal/module-kit/router';
import {
  ArticleMetadata,
  ArticlePages,
  ArticleLayout,
  useArticle,
} from '@vetportal/shared-ui/article';
import { Answered, LinkButton } from '@vetportal/shared-ui/page';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';

export default function ReadingPage(): ReactNode {
  const { id } = useParams();
  const articleQuery = useArticle(id);
  const title =
    articleQuery.data?.article_info.file_title ?? (articleQuery.error ? 'Article' : undefined);

  return (
    <ArticleLayout
      breadcrumb={[{ label: 'Home', to: '/learningContent' }, { label: 'Reading Material' }]}
      title={title}
      actions={
        articleQuery.data && (
          <LinkButton to={`/learningContent?edit=${id}`} icon={<Pencil size={16} />}>
            Edit
          </LinkButton>
        )
      }
    >
      <Answered query={articleQuery} failureTitle="Something went wrong!">
        {({ article_info: article }) => (
          <>
            <ArticleMetadata article={article} />
            <ArticlePages article={article} />
          </>
        )}
      </Answered>
    </ArticleLayout>
  );
}
