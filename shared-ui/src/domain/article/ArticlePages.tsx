import { readArticle, type Article } from '@vetportal/contract/library';
import { useApi } from '@vetportal/module-kit';
import { useSearchParams } from '@vetportal/module-kit/router';
import { ArrowUp } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { PdfViewer } from '../../primitives/pdf/PdfViewer';
import styles from './Article.module.css';

const scrollToTopThreshold = 300;

function subscribeToScroll(notify: () => void): () => void {
  addEventListener('scroll', notify, { passive: true });
  return () => removeEventListener('scroll', notify);
}

/**
 * An article's PDF, with a scroll-to-top button. It opens at `?page=`, which search results set.
 */
export function ArticlePages({ article }: { article: Article }): ReactNode {
  const api = useApi();
  const [searchParams] = useSearchParams();
  const showScrollToTop = useSyncExternalStore(
    subscribeToScroll,
    () => scrollY > scrollToTopThreshold,
  );
  const body = { learning_content_id: article.learning_content_id };

  return (
    <>
      <PdfViewer
        src={article.sas_file_path}
        title={article.file_title}
        startPage={Number(searchParams.get('page')) || undefined}
        renew={async () => (await api(readArticle, { body })).article_info.sas_file_path}
      />
      {showScrollToTop && (
        <button
          className={styles.toTop}
          aria-label="Scroll to top"
          onClick={() => scrollTo({ top: 0 })}
        >
          <ArrowUp size={22} />
        </button>
      )}
    </>
  );
}
