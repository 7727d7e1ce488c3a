import { useLocation, useNavigate, useSearchParams } from '@vetportal/module-kit/router';
import { useUpdateSearchParams } from '@vetportal/shared-ui/list';

interface LessonRoute {
  /** Null while the drawer is closed. */
  lessonId: number | null;
  /** The page or second that a search result points to, or 0. */
  startAt: number;
  open: (lessonId: number) => void;
  close: () => void;
  showCertificate: () => void;
}

export function parseLessonId(search: string): number | null {
  return Number(new URLSearchParams(search).get('lesson')) || null;
}

const openedFromCoursePage = 'over the course page';

/**
 * The open lesson is stored in the URL. The drawer adds one history entry however many lessons it
 * shows, so that a phone's Back button closes it.
 */
export function useLessonRoute(): LessonRoute {
  const navigate = useNavigate();
  const location = useLocation();
  const state: unknown = location.state;
  const [searchParams, setSearchParams] = useSearchParams();
  const updateSearchParams = useUpdateSearchParams();
  const lessonId = parseLessonId(location.search);

  return {
    lessonId,
    startAt: Math.max(0, Number(searchParams.get('at')) || 0),
    open(id) {
      const navigateOptions =
        lessonId === null ? { state: openedFromCoursePage } : { state, replace: true };
      updateSearchParams({ lesson: [String(id)], at: [] }, navigateOptions);
    },
    close() {
      if (state === openedFromCoursePage) void navigate(-1);
      else updateSearchParams({ lesson: [], at: [] }, { replace: true });
    },
    showCertificate() {
      setSearchParams({ tab: 'certificate' }, { replace: true });
    },
  };
}
