import { pages } from './pages.ts';
import { search } from './search.ts';

export const en = { language: 'en', pages, search };
