export { BookmarkButton } from './BookmarkButton';
export { RatingInput, Stars } from './Stars';
