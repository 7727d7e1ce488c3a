import { listModuleSettings, saveModuleSettings } from '@vetportal/contract/module-data';
import { useAction, useAnswer, useCan } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';

export const useModuleSettings = () =>
  useAnswer(listModuleSettings, useCan(listModuleSettings.permission) ? undefined : null);

export const useSaveModuleSettings = () =>
  useAction(saveModuleSettings, withSuccessAlert('Settings saved'));
