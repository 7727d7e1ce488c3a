import * as calls from '@vetportal/contract/vet-learning';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { sendWorkbook } from '../../platform/spreadsheets';
import { loadUserScope } from '../accounts';
import { loadVetLearning, requireVet } from './vet-learning';
import { createLearningSheets } from './vet-learning-sheets';

export function vetLearningRoutes(api: Api, platform: Platform): void {
  const { db, audit, downloadLinks } = platform;
  const scope = ({ query }: { query: calls.LearningFilters }) => loadUserScope(db, query.user_id);

  api.handle(calls.readVetLearning, ({ query }) => loadVetLearning(platform, query), { scope });

  api.handle(
    calls.createVetLearningLink,
    async ({ caller, query }) => {
      await requireVet(db, query.user_id);
      return downloadLinks.create(caller, calls.vetLearningSpreadsheet, { query });
    },
    { scope },
  );

  api.handle(
    calls.vetLearningSpreadsheet,
    async ({ caller, query, reply }) => {
      const learning = await loadVetLearning(platform, query);
      const { user_id: vetId, email } = learning.vet;
      const affectedCountries = (await scope({ query })).flatMap(({ countries }) => countries);
      await audit(db, { ...caller, affectedCountries }, "Exported a vet's learning", email, vetId);
      return sendWorkbook(reply, `learning-vet-${vetId}`, createLearningSheets(learning, query));
    },
    { scope },
  );
}
