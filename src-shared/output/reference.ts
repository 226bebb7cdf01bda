// A work that Methods cites: in APA style in English, and by GB/T 7714's author-year system in Chinese.
import { bilingual, type Message } from '../locales/text';

interface Work {
  /** Each as "Surname, A. B.", or a body's name. */
  authors: string[];
  year: number;
  title: string;
}

export type Reference = Work &
  (
    | { journal: string; volume: number | string; issue?: number | string; pages: string }
    | { proceedings: string; pages?: string }
    | { publisher: string; place: string; edition?: number }
  );

export type References = Record<string, Reference>;

const MOST_CHINESE_AUTHORS = 3;
const EDITIONS = ['1st', '2nd', '3rd'];

const ordinal = (edition: number): string => EDITIONS[edition - 1] ?? `${edition}th`;
const closed = (text: string): string => (/[.?!]$/.test(text) ? text : `${text}.`);

/** As in "(Breiman, 2001)", without the brackets. */
export function citation({ authors, year }: Reference): Message {
  const [first, second] = authors.map((author) => author.split(',')[0]);
  if (authors.length > 2) return bilingual(`${first} et al., ${year}`, `${first} 等，${year}`);
  if (second) return bilingual(`${first} & ${second}, ${year}`, `${first} 和 ${second}，${year}`);
  return bilingual(`${first}, ${year}`, `${first}，${year}`);
}

function apa(work: Reference): string {
  const { authors, year, title } = work;
  const names = authors.length > 1 ? `${authors.slice(0, -1).join(', ')}, & ${authors.at(-1)}` : authors[0];
  const opening = `${closed(names)} (${year}).`;
  if ('publisher' in work)
    return `${opening} ${closed(title + (work.edition ? ` (${ordinal(work.edition)} ed.)` : ''))} ${closed(work.publisher)}`;
  const pages = work.pages?.replace('-', '–');
  if ('proceedings' in work)
    return `${opening} ${closed(title)} In ${work.proceedings}${pages ? ` (pp. ${pages})` : ''}.`;
  return `${opening} ${closed(title)} ${work.journal}, ${work.volume}${work.issue ? `(${work.issue})` : ''}, ${pages}.`;
}

function gbt7714(work: Reference): string {
  const { authors, year, title } = work;
  const names = authors
    .slice(0, MOST_CHINESE_AUTHORS)
    .map((author) => author.toUpperCase().replace(/[,.]/g, ''))
    .concat(authors.length > MOST_CHINESE_AUTHORS ? ['et al'] : []);
  const opening = `${names.join(', ')}, ${year}. ${title}`;
  if ('publisher' in work)
    return `${opening}[M]. ${work.edition ? `${ordinal(work.edition)} ed. ` : ''}${work.place}: ${closed(work.publisher)}`;
  if ('proceedings' in work) return `${opening}[C]//${work.proceedings}${work.pages ? `: ${work.pages}` : ''}.`;
  return `${opening}[J]. ${work.journal}, ${work.volume}${work.issue ? `(${work.issue})` : ''}: ${work.pages}.`;
}

/** Its line in the list of references. */
export const referenceEntry = (work: Reference): Message => bilingual(apa(work), gbt7714(work));
