import { pageSize } from '@vetportal/contract/limits';
import { Pager } from '@vetportal/shared-ui/list';
import { useEffect, type ComponentProps, type ReactNode } from 'react';

/**
 * A pager that moves back to the last page when the list shrinks, as when other admins clear items.
 */
export function PanelPager(props: ComponentProps<typeof Pager>): ReactNode {
  const { page, count, onChange } = props;
  const pages = Math.max(1, Math.ceil(count / pageSize));
  useEffect(() => {
    if (page > pages) onChange(pages);
  }, [page, pages, onChange]);
  return <Pager {...props} />;
}
