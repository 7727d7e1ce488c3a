import type { Call } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/certificates';
import type { confirmation } from '@vetportal/contract/fields';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { confirmedByAnswer } from '@vetportal/shared-ui/action';
import { statusNames } from '@vetportal/shared-ui/certificate';
import type { List } from '@vetportal/shared-ui/list';

export const useCertificates = ({ page, search, chosen }: List) =>
  useAnswer(calls.listCertificates, {
    query: { page },
    body: {
      search,
      kind: calls.activityKinds.filter((kind) =>
        chosen('kind').includes(calls.activityNames[kind]),
      ),
      status: calls.certificateStatuses.filter((each) =>
        chosen('status').includes(statusNames[each]),
      ),
    },
  });

type Confirmed = Call & { answer: typeof confirmation };

export const useChange = <C extends Confirmed>(call: C) => useAction(call, confirmedByAnswer);
