import { ArticleCard, ArticleListControls } from '@vetportal/shared-ui/article';
import { CardGrid, getContentSorts, ListResults, useList } from '@vetportal/shared-ui/list';
import { Page } from '@vetportal/shared-ui/page';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useArticleMenus, useArticles } from './api';
import { ArticleBookmark } from './ArticleBookmark';

export default function LibraryPage(): ReactNode {
  const list = useList();
  const articles = useArticles(list);
  const menus = useArticleMenus();

  return (
    <Page title="Learning Content" lead="Search by title, by author, or by any word inside a PDF.">
      <ArticleListControls
        list={list}
        menus={menus}
        moreFilters={[{ name: 'bookmarked', label: 'Bookmarked', toggle: true }]}
      />
      <ListResults
        list={list}
        noun="article"
        sorts={getContentSorts(list.search[0] && 'Best match')}
        query={articles}
        empty={{
          icon: FileText,
          title: 'No Articles found!',
          hint: 'Papers, guidelines and case reports will appear here.',
        }}
      >
        {(rows) => (
          <CardGrid>
            {rows.map((article) => (
              <ArticleCard
                key={article.learning_content_id}
                article={article}
                corner={<ArticleBookmark article={article} />}
              />
            ))}
          </CardGrid>
        )}
      </ListResults>
    </Page>
  );
}
