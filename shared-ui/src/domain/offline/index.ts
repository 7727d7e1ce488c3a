export { describeSavedItem } from './describe-item';
export { SaveOfflineButton } from './SaveOfflineButton';
export { useSavedCertificate } from './use-saved-certificate';
