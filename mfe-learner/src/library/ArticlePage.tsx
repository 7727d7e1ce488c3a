import type { Article } from '@vetportal/contract/library';
import { planArticle } from '@vetportal/contract/offline-plans';
import { useParams } from '@vetportal/module-kit/router';
import {
  ArticleByline,
  ArticleLayout,
  ArticleMetadata,
  ArticlePages,
  useArticle,
} from '@vetportal/shared-ui/article';
import { Button } from '@vetportal/shared-ui/button';
import { SaveOfflineButton } from '@vetportal/shared-ui/offline';
import { Answered } from '@vetportal/shared-ui/page';
import { ShareButton } from '@vetportal/shared-ui/public-page';
import { AskQueryDialog } from '@vetportal/shared-ui/query';
import { RatingInput } from '@vetportal/shared-ui/rating';
import { MessageCircleQuestionMark } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRateArticle, useWaitingMark } from './api';
import { ArticleBookmark } from './ArticleBookmark';
import styles from './ArticlePage.module.css';

export default function ArticlePage(): ReactNode {
  const articleQuery = useArticle(useParams().id);
  const title =
    articleQuery.data?.article_info.file_title ?? (articleQuery.error ? 'Article' : undefined);

  return (
    <ArticleLayout backTo="/learningContent" title={title}>
      <Answered
        query={articleQuery}
        missingTitle="This article is no longer available"
        wayOn={{ label: 'See all articles', to: '/learningContent' }}
      >
        {({ article_info: article, user_status }) => (
          <>
            <div className={styles.byline}>
              <ArticleByline article={article} />
              <ArticleBookmark article={article} />
            </div>
            <div className={styles.buttons}>
              <SaveOfflineButton
                ids={[`article/${article.learning_content_id}`]}
                call={planArticle}
                body={{ learning_content_id: article.learning_content_id }}
              />
              <ShareButton
                title={article.file_title}
                path={`/article/${article.learning_content_id}`}
              />
            </div>
            <ArticlePages article={article} />
            <ArticleActions article={article} score={user_status.rating} />
            <ArticleMetadata article={article} />
          </>
        )}
      </Answered>
    </ArticleLayout>
  );
}

function ArticleActions({ article, score }: { article: Article; score: number }): ReactNode {
  const { learning_content_id } = article;
  const rate = useRateArticle(article);
  const waiting = useWaitingMark(article, 'rating');
  const [asking, setAsking] = useState(false);

  return (
    <>
      <div className={styles.actions}>
        <RatingInput
          label="Rate this Article"
          value={(rate.isPending && rate.variables.body.rating) || (waiting?.rating ?? score)}
          onChange={(rating) =>
            rate.mutate({ body: { type: 'rating', learning_content_id, rating } })
          }
        />
        <div className={styles.buttons}>
          <Button icon={<MessageCircleQuestionMark size={18} />} onClick={() => setAsking(true)}>
            Add New Query
          </Button>
        </div>
      </div>
      {asking && (
        <AskQueryDialog
          title="Add New Query"
          about={{ kind: 'article', id: learning_content_id, title: article.file_title }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
