export { ArticleCard } from './ArticleCard';
export { ArticleFacts } from './ArticleFacts';
export { ArticleListControls, articleFiltersOf } from './ArticleListControls';
export { ArticlePages } from './ArticlePages';
export { ArticleTitle } from './ArticleTitle';
export { useOpenedArticle } from './use-opened-article';
