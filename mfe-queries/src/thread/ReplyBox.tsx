import { lazy } from '@vetportal/module-kit';
import { Suspense, type ComponentProps, type ReactNode } from 'react';

const ReplyForm = lazy(() => import('./ReplyForm'));

/** Lazy-loads the form, to keep Formik out of the list page's bundle. */
export function ReplyBox(props: ComponentProps<typeof ReplyForm>): ReactNode {
  return (
    <Suspense>
      <ReplyForm {...props} />
    </Suspense>
  );
}
