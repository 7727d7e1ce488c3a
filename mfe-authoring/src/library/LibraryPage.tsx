import { lazy } from '@vetportal/module-kit';
import { Navigate, useSearchParams } from '@vetportal/module-kit/router';
import { useArticle } from '@vetportal/shared-ui/article';
import { useUpdateSearchParams } from '@vetportal/shared-ui/list';
import { Answered, Page } from '@vetportal/shared-ui/page';
import { FileDrop } from '@vetportal/shared-ui/upload';
import { Suspense, useState, type ReactNode } from 'react';
import { ArticleList } from './ArticleList';
import { useCanEditArticle } from './use-can-edit-article';

const ArticleForm = lazy(async () => ({
  default: (await import('./ArticleForm')).ArticleForm,
}));

/**
 * Shows the list, or the form if `?edit=` is an id or "new". The list's filters stay in the URL.
 */
export default function LibraryPage(): ReactNode {
  const [searchParams] = useSearchParams();
  const updateSearchParams = useUpdateSearchParams();
  const [droppedFile, setDroppedFile] = useState<File | null>(null);
  const editing = searchParams.get('edit');

  function edit(id: number | 'new' | null): void {
    updateSearchParams({ edit: id === null ? [] : [String(id)] }, { replace: id === null });
    scrollTo({ top: 0 });
  }

  if (editing === null) {
    return (
      <Page title="Learning Content">
        <FileDrop
          aria-label="Upload a PDF"
          kinds={['pdf']}
          value={null}
          onChange={(file) => {
            setDroppedFile(file);
            edit('new');
          }}
        />
        <ArticleList onEdit={edit} />
      </Page>
    );
  }

  const title = editing === 'new' ? 'Upload content' : 'Edit content';
  const close = () => {
    setDroppedFile(null);
    edit(null);
  };
  return (
    <Page
      width="reading"
      title={title}
      breadcrumb={[{ label: 'Home', to: '/learningContent' }, { label: title }]}
    >
      <Suspense fallback={<div role="status" aria-label="Loading" data-loading />}>
        {editing === 'new' ? (
          <ArticleForm file={droppedFile} onClose={close} />
        ) : (
          <SavedArticleForm key={editing} id={editing} onClose={close} />
        )}
      </Suspense>
    </Page>
  );
}

function SavedArticleForm({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const articleQuery = useArticle(id);
  const canEdit = useCanEditArticle();
  // Ignore a cached response: it may name a category that has since been renamed.
  const freshQuery = {
    ...articleQuery,
    data: articleQuery.isFetchedAfterMount ? articleQuery.data : undefined,
  };
  return (
    <Answered query={freshQuery as typeof articleQuery}>
      {({ article_info }) =>
        canEdit(article_info) ? (
          <ArticleForm article={article_info} file={null} onClose={onClose} />
        ) : (
          <Navigate to={`/article/${id}`} replace />
        )
      }
    </Answered>
  );
}
