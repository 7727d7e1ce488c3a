import { useLocation, useNavigate, useSearchParams } from '@vetportal/module-kit/router';

interface LessonAddress {
  /** Null while the drawer is closed. */
  lessonId: number | null;
  open: (lessonId: number) => void;
  close: () => void;
  showCertificate: () => void;
}

export function lessonIn(search: string): number | null {
  return Number(new URLSearchParams(search).get('lesson')) || null;
}

const overCoursePage = 'over the course page';

/**
 * The open lesson is stored in the URL. The drawer adds one history entry however many lessons it
 * shows, so that a phone's Back button closes it.
 */
export function useLessonAddress(): LessonAddress {
  const navigate = useNavigate();
  const location = useLocation();
  const state: unknown = location.state;
  const [address, setAddress] = useSearchParams();
  const lessonId = lessonIn(location.search);
  const others = [...address].filter(([name]) => name !== 'lesson');

  return {
    lessonId,
    open(id) {
      const how = lessonId === null ? { state: overCoursePage } : { state, replace: true };
      setAddress([...others, ['lesson', String(id)]], how);
    },
    close() {
      if (state === overCoursePage) void navigate(-1);
      else setAddress(others, { replace: true });
    },
    showCertificate() {
      setAddress({ tab: 'certificate' }, { replace: true });
    },
  };
}
