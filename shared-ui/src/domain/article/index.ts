export { ArticleCard } from './ArticleCard';
export { ArticleFacts } from './ArticleFacts';
export { ArticleListControls } from './ArticleListControls';
export { ArticlePages } from './ArticlePages';
export { ReadingFrame } from './ReadingFrame';
export { useOpenedArticle } from './use-opened-article';
