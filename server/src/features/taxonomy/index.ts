import type { Feature } from '../../platform/feature';
import { categoryRoutes, choiceRoutes } from './routes';
import { categories } from './tables';

export {
  allCategories,
  categoryHolds,
  hasCategory,
  inCategories,
  categoryNamed,
} from './categories';
export { choiceNamed, choicesOf } from './choices';
export { categories, categoryId } from './tables';

/** The terms that classify content: categories, languages, species and content types. */
export const taxonomyFeature: Feature = {
  start(api, platform) {
    categoryRoutes(api, platform);
    choiceRoutes(api, platform);
  },
  subjects: [{ thing: 'category', id: categories.id, namedBy: ['category_id'] }],
};
