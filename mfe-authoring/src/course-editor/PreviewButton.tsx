import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { lazy } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Eye } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';

const PreviewDialog = lazy(() => import('../preview/PreviewDialog'));

export function PreviewButton({ course }: { course: AuthoredCourse }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={<Eye size={18} />} onClick={() => setOpen(true)}>
        Preview
      </Button>
      <Suspense>
        {open && <PreviewDialog course={course} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
