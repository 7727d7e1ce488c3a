export {
  AnnouncementOffer,
  useAnnouncementDraft,
  type AnnouncementDraft,
} from './AnnouncementOffer';
