import { lazy } from '@vetportal/module-kit';
import { useSearchParams } from '@vetportal/module-kit/router';
import { useOpenedArticle } from '@vetportal/shared-ui/article';
import { Answered, Page } from '@vetportal/shared-ui/page';
import { FileDrop } from '@vetportal/shared-ui/upload';
import { Suspense, useState, type ReactNode } from 'react';
import { ArticleList } from './ArticleList';

const ArticleForm = lazy(async () => ({
  default: (await import('./ArticleForm')).ArticleForm,
}));

/**
 * Shows the list, or the form if `?edit=` is an id or "new". The list's filters stay in the URL.
 */
export default function LibraryPage(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const [dropped, setDropped] = useState<File | null>(null);
  const editing = address.get('edit');

  function edit(id: number | 'new' | null): void {
    const next = new URLSearchParams(address);
    if (id === null) next.delete('edit');
    else next.set('edit', String(id));
    setAddress(next, { replace: id === null });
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
            setDropped(file);
            edit('new');
          }}
        />
        <ArticleList onEdit={edit} />
      </Page>
    );
  }

  const title = editing === 'new' ? 'Upload content' : 'Edit content';
  const close = () => {
    setDropped(null);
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
          <ArticleForm file={dropped} onClose={close} />
        ) : (
          <SavedArticleForm key={editing} id={editing} onClose={close} />
        )}
      </Suspense>
    </Page>
  );
}

function SavedArticleForm({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const opened = useOpenedArticle(id);
  // Ignore a cached response: it may name a category that has since been renamed.
  const fresh = { ...opened, data: opened.isFetchedAfterMount ? opened.data : undefined };
  return (
    <Answered query={fresh as typeof opened}>
      {({ article_info }) => <ArticleForm article={article_info} file={null} onClose={onClose} />}
    </Answered>
  );
}
