import type { Country } from '@vetportal/contract/countries';
import { createArticle, markArticle } from '@vetportal/contract/library';
import { readDemoFile, readDemoJson } from './content';
import type { DemoContext } from './context';

interface DemoArticle {
  title: string;
  authors: string;
  contentType: string;
  description: string;
  category: string;
  species: string;
  countries: Country[];
  daysAgo: number;
  file: string;
}

const scores = [5, 4, 5, 5, 3, 4, 5];

export async function addArticles(context: DemoContext): Promise<void> {
  const articles = readDemoJson('articles.json') as DemoArticle[];
  for (const [index, article] of articles.entries()) {
    context.setClockDaysAgo(article.daysAgo);
    const { learning_content_id } = await context.admin.call(createArticle, {
      body: {
        file_title: article.title,
        author: article.authors,
        file_type: article.contentType,
        file_description: article.description,
        file_category: article.category,
        file_species: article.species,
        file_country: article.countries,
      },
      files: { file_url: readDemoFile(article.file) },
    });

    const readers = context.otherVets.filter(({ country }) => article.countries.includes(country));
    for (const [readerIndex, reader] of readers.slice(0, 3 + (index % 3)).entries()) {
      const rating = scores[(index * 3 + readerIndex) % scores.length];
      await reader.call(markArticle, { body: { type: 'rating', learning_content_id, rating } });
    }
    if (index % 3 === 1) {
      await context.vet.call(markArticle, {
        body: { type: 'bookmark_flag', learning_content_id, bookmark_flag: 'Y' },
      });
    }
  }
}
