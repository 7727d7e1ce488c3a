import { lazy } from '@vetportal/module-kit';
import { Suspense, type ComponentProps, type ReactNode } from 'react';

const ReplyForm = lazy(() => import('./ReplyForm'));

/** Loads the form when it is first opened, to keep Formik out of the list's byte budget. */
export function ReplyBox(props: ComponentProps<typeof ReplyForm>): ReactNode {
  return (
    <Suspense>
      <ReplyForm {...props} />
    </Suspense>
  );
}
