import type { Article, TextState } from '@vetportal/contract/library';
import { lazy } from '@vetportal/module-kit';
import { ArticleCard, ArticleListControls } from '@vetportal/shared-ui/article';
import {
  CardGrid,
  CardMeta,
  getContentSorts,
  ListResults,
  useList,
} from '@vetportal/shared-ui/list';
import { ActionMenu } from '@vetportal/shared-ui/menu';
import { FileText, Globe, SearchX } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { withErrorHeading, useArticleMenus, useArticles, useDeleteArticle } from './api';
import { useCanEditArticle } from './use-can-edit-article';

const Confirm = lazy(async () => ({
  default: (await import('@vetportal/shared-ui/dialog')).Confirm,
}));

const searchWarnings: Partial<Record<TextState, string>> = {
  'no text': 'A scan without text: search finds it by its details only',
  unreadable: 'Its text could not be read: search finds it by its details only',
};

export function ArticleList({ onEdit }: { onEdit: (id: number) => void }): ReactNode {
  const list = useList();
  const articles = useArticles(list);
  const menus = useArticleMenus();
  const canEdit = useCanEditArticle();
  const remove = useDeleteArticle();
  const [selectedArticle, setDeleting] = useState<Article>();
  const deleting =
    articles.data?.results.find(
      (each) => each.learning_content_id === selectedArticle?.learning_content_id,
    ) ?? selectedArticle;

  const getActions = (article: Article) => [
    { label: 'Edit', onClick: () => onEdit(article.learning_content_id) },
    { label: 'Delete', danger: true, onClick: () => setDeleting(article) },
  ];

  return (
    <>
      <ArticleListControls list={list} menus={menus} />
      <ListResults
        list={list}
        noun="article"
        sorts={getContentSorts(list.search[0] && 'Best match')}
        query={articles}
        failureTitle="Something went wrong!"
        empty={{
          icon: FileText,
          title: list.isFiltered ? 'No Articles found!' : 'No content yet',
          hint: 'Drop a PDF above to start the library.',
        }}
      >
        {(rows) => (
          <CardGrid>
            {rows.map((article) => (
              <ArticleCard
                key={article.learning_content_id}
                article={article}
                corner={
                  canEdit(article) && (
                    <ActionMenu subject={article.file_title} actions={getActions(article)} />
                  )
                }
              >
                <CardMeta icon={Globe}>
                  {article.file_country.replace(',', ', ')}
                  {!canEdit(article) && ' · View only'}
                </CardMeta>
                {searchWarnings[article.text_state] && (
                  <CardMeta icon={SearchX}>{searchWarnings[article.text_state]}</CardMeta>
                )}
              </ArticleCard>
            ))}
          </CardGrid>
        )}
      </ListResults>
      {deleting && (
        <Suspense>
          <Confirm
            danger
            question="Do you want to delete the file?"
            revision={deleting.revision}
            onYes={(revision) => {
              const params = { id: deleting.learning_content_id };
              return withErrorHeading(
                'Error while deletion!',
                remove.mutateAsync({ params, query: { revision } }),
              );
            }}
            onClose={() => setDeleting(undefined)}
          >
            <p>
              <strong>{deleting.file_title}</strong> goes with its ratings and bookmarks. Queries
              about it stay.
            </p>
          </Confirm>
        </Suspense>
      )}
    </>
  );
}
