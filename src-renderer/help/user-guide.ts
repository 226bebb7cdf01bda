import { chaptersOf, type Chapter } from '@shared/help/chapters';
import { searchIn } from '@shared/help/search';
import type { Language } from '@shared/locales/text';
import english from '../../docs/user-guide.md?raw';
import chinese from '../../docs/user-guide.zh-CN.md?raw';
import { chapterPage } from '../app/store';

export interface GuideChapter {
  id: string;
  editions: Record<Language, Chapter>;
}

const PICTURES = import.meta.glob<string>(['../../docs/pictures/*/*.png', '!**/concrete.png'], {
  eager: true,
  query: '?url',
  import: 'default',
});

/** From a picture's path as the guide writes it to its address in the app. */
export const pictureAt = (path: string): string | undefined => PICTURES[`../../docs/${path}`];

const inChinese = chaptersOf(chinese);

export const chapters: GuideChapter[] = chaptersOf(english).map((en, place) => ({
  id: chapterPage(place),
  editions: { en, zh: inChinese[place] },
}));

export function searchChapters(query: string): GuideChapter[] {
  return searchIn(
    chapters,
    query,
    [({ editions }) => Object.values(editions).map(({ title }) => title)],
    ({ editions }) => Object.values(editions).map(({ markdown }) => markdown.replace(/\]\(.*?\)/g, '')),
  );
}
