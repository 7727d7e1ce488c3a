import type { Feature } from '../../platform/feature';
import { categoryRoutes, choiceRoutes } from './routes';
import { categories } from './tables';

export {
  listAllCategories,
  categoryContains,
  hasCategory,
  inCategories,
  requireCategoryId,
} from './categories';
export { requireChoice, loadChoices } from './choices';
export { categories, categoryId } from './tables';

/** The terms that classify content: categories, languages, species and content types. */
export const taxonomyFeature: Feature = {
  start(api, platform) {
    categoryRoutes(api, platform);
    choiceRoutes(api, platform);
  },
  resources: [{ label: 'category', id: categories.id, idFields: ['category_id'] }],
};
