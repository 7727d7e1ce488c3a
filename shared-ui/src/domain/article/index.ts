export { ArticleCard } from './ArticleCard';
export { ArticleByline, ArticleMetadata } from './ArticleMetadata';
export { ArticleListControls } from './ArticleListControls';
export { ArticlePages } from './ArticlePages';
export { ArticleLayout } from './ArticleLayout';
export { useArticle } from './use-article';
