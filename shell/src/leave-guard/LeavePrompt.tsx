import { useCallback, useState, type ReactNode } from 'react';
import { useBeforeUnload, useBlocker, useLocation, type BlockerFunction } from 'react-router-dom';
import styles from '../controls.module.css';
import { ModalDialog } from '../ModalDialog';
import { getLeaveQuestion } from './guards';

/** The router allows one blocker, so this one asks on behalf of every module's guards. */
export function LeavePrompt(): ReactNode {
  const location = useLocation();
  const [question, setQuestion] = useState<string>();

  const blocker = useBlocker(
    useCallback<BlockerFunction>(({ currentLocation, nextLocation }) => {
      const leaveQuestion = getLeaveQuestion(currentLocation, nextLocation);
      if (leaveQuestion) setQuestion(leaveQuestion);
      return Boolean(leaveQuestion);
    }, []),
  );
  useBeforeUnload((event) => {
    if (getLeaveQuestion(location, null)) event.preventDefault();
  });

  if (blocker.state !== 'blocked') return null;
  const stay = () => {
    blocker.reset();
  };
  return (
    <ModalDialog
      role="alertdialog"
      aria-labelledby="leave-title"
      aria-describedby="leave-question"
      onClose={stay}
    >
      <h2 id="leave-title">Leave this page?</h2>
      <p id="leave-question">{question}</p>
      <div className={styles.dialogActions}>
        <button className={styles.button} onClick={stay}>
          Cancel
        </button>
        <button
          className={styles.primary}
          onClick={() => {
            blocker.proceed();
          }}
        >
          OK
        </button>
      </div>
    </ModalDialog>
  );
}
