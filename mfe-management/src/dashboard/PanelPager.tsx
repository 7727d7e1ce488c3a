import { pageSize } from '@vetportal/contract/limits';
import { Pager } from '@vetportal/shared-ui/list';
import { useEffect, type ComponentProps, type ReactNode } from 'react';

/** A pager that steps back when its list has shrunk, as it does when others answer or approve. */
export function PanelPager(props: ComponentProps<typeof Pager>): ReactNode {
  const { page, count, onChange } = props;
  const pages = Math.max(1, Math.ceil(count / pageSize));
  useEffect(() => {
    if (page > pages) onChange(pages);
  }, [page, pages, onChange]);
  return <Pager {...props} />;
}
