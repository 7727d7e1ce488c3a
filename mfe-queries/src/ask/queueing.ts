import type { Queueing } from '@vetportal/contract/offline';

/** The whole text is the label, so that a query which the portal refuses later can be copied. */
export const toQueueing = ({ body }: { body: { query_text: string } }): Queueing => ({
  label: `Query: ${body.query_text}`,
});
