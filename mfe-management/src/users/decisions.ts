/** What an admin can do to the selected users. */
export type Decision = 'approve' | 'reject' | 'delete' | 'suspend' | 'reinstate';

export const isHarmful = (decision: Decision): boolean =>
  decision !== 'approve' && decision !== 'reinstate';
