import type { ComponentProps, ReactNode } from 'react';
import { truncate } from '../../primitives/format/text';
import { Page } from '../../primitives/page/Page';
import styles from './Article.module.css';

const maxTitleLength = 55;

/** A `Page` as wide as a PDF's pages. A long title is truncated, and shown in full in a tooltip. */
export function ArticleLayout(props: ComponentProps<typeof Page> & { title?: string }): ReactNode {
  const { title } = props;
  return (
    <div className={styles.frame}>
      <Page
        {...props}
        title={title && <span title={title}>{truncate(title, maxTitleLength)}</span>}
      />
    </div>
  );
}
