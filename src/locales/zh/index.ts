import { pages } from './pages.ts';
import { search } from './search.ts';

export const zh = { language: 'zh', pages, search };
