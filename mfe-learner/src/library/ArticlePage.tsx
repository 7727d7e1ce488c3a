import type { Article } from '@vetportal/contract/library';
import { useParams } from '@vetportal/module-kit/router';
import {
  ArticleFacts,
  ArticlePages,
  ReadingFrame,
  useOpenedArticle,
} from '@vetportal/shared-ui/article';
import { Answered } from '@vetportal/shared-ui/page';
import { AskQueryDialog } from '@vetportal/shared-ui/query';
import { RatingInput } from '@vetportal/shared-ui/rating';
import { Button } from 'antd';
import { MessageCircleQuestionMark } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRateArticle } from './api';
import { ArticleBookmark } from './ArticleBookmark';
import styles from './ArticlePage.module.css';

export default function ArticlePage(): ReactNode {
  const opened = useOpenedArticle(useParams().id);
  const title = opened.data?.article_info.file_title ?? (opened.error ? 'Article' : undefined);

  return (
    <ReadingFrame backTo="/learningContent" title={title}>
      <Answered query={opened}>
        {({ article_info: article, user_status }) => (
          <>
            <ArticleFacts article={article} />
            <Responses article={article} score={user_status.rating} />
            <ArticlePages article={article} />
          </>
        )}
      </Answered>
    </ReadingFrame>
  );
}

function Responses({ article, score }: { article: Article; score: number }): ReactNode {
  const { learning_content_id } = article;
  const rate = useRateArticle();
  const [asking, setAsking] = useState(false);

  return (
    <>
      <div className={styles.actions}>
        <RatingInput
          label="Rate this Article"
          value={(rate.isPending && rate.variables.body.rating) || score}
          onChange={(rating) =>
            rate.mutate({ body: { type: 'rating', learning_content_id, rating } })
          }
        />
        <div className={styles.buttons}>
          <Button icon={<MessageCircleQuestionMark size={18} />} onClick={() => setAsking(true)}>
            Add New Query
          </Button>
          <ArticleBookmark article={article} />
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
