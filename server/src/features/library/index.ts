export { articleRatings, articles } from './tables';
