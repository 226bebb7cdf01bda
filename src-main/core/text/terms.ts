import { literalPattern } from '@shared/literal-pattern';

/** How a text becomes terms. Its words are in normal form. */
export interface Reading {
  stopWords: string[];
  /** In each group, the first word stands for the others. */
  synonyms: string[][];
  /** Two neighbouring words also make a term. */
  wordPairs: boolean;
  /** So does each Chinese character, and each two neighbouring ones. */
  characters: boolean;
}

/** Text i holds the terms numbered `ids[starts[i]]` to `ids[starts[i + 1] − 1]`, each `counts` times. */
export interface Documents {
  reading: Reading;
  terms: string[];
  starts: Int32Array;
  ids: Int32Array;
  counts: Int32Array;
}

/** Runs of letters, kept short because the segmenter slows down on long ones, or else a mark that parts two words. */
const PIECES = /([\p{L}\p{N}][\p{L}\p{M}\p{N}']{0,199})|[^ \t-]/gu;
const PLAIN_WORD = /^[a-z\d]+$/;
const CHINESE = /^\p{Script=Han}+$/u;
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export const normalForm = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('’', "'");

/** Replaces synonyms and removes long Chinese stop words before segmentation, which might cut them apart. */
function rewriter({ synonyms, stopWords }: Reading): (text: string) => string {
  const replacements = new Map([
    ...stopWords.filter((word) => word.length > 1 && CHINESE.test(word)).map((word) => [word, ','] as const),
    ...synonyms.flatMap((group) => group.map((word) => [word, group[0]] as const)),
  ]);
  const patterns = [...replacements.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => {
      const literal = literalPattern(word);
      return `${/^\w/.test(word) ? '\\b' : ''}${literal}${/\w$/.test(word) ? '\\b' : ''}`;
    });
  const pattern = new RegExp(patterns.join('|') || '(?!)', 'g');
  return (text) => text.replace(pattern, (word) => replacements.get(word)!);
}

function wordsOf(run: string): string[] {
  if (PLAIN_WORD.test(run)) return [run];
  return [...segmenter.segment(run)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

export function termReader(reading: Reading): (text: string) => string[] {
  const rewrite = rewriter(reading);
  const stopWords = new Set(reading.stopWords);
  return (text) => {
    const terms: string[] = [];
    let [lastWord, lastCharacter] = ['', ''];
    for (const [, run] of rewrite(normalForm(text)).matchAll(PIECES)) {
      if (!run) lastWord = '';
      lastCharacter = '';
      for (const word of run ? wordsOf(run) : []) {
        const isStop = stopWords.has(word);
        const characters = reading.characters && !isStop && CHINESE.test(word) ? Array.from(word) : [];
        if (characters.length === 0) lastCharacter = '';
        if (isStop) continue;
        // Terms that characters and their pairs already give are not counted twice.
        if (characters.length === 0 || characters.length > 2) terms.push(word);
        const isCharacterPair = characters.length === 1 && lastWord === lastCharacter;
        if (reading.wordPairs && lastWord && !isCharacterPair) terms.push(`${lastWord} ${word}`);
        lastWord = word;
        for (const character of characters) {
          terms.push(character);
          if (lastCharacter) terms.push(lastCharacter + character);
          lastCharacter = character;
        }
      }
    }
    return terms;
  };
}

/** Counting learns nothing from one text about another, so it is done once for all rows. */
export function countTerms(texts: string[], reading: Reading): Documents {
  const termsOf = termReader(reading);
  const idOf = new Map<string, number>();
  const [starts, ids, counts]: number[][] = [[0], [], []];
  const lastPlace: number[] = [];
  for (const text of texts) {
    const start = ids.length;
    for (const term of termsOf(text)) {
      let id = idOf.get(term);
      if (id === undefined) idOf.set(term, (id = idOf.size));
      if (lastPlace[id] >= start) counts[lastPlace[id]]++;
      else {
        lastPlace[id] = ids.push(id) - 1;
        counts.push(1);
      }
    }
    starts.push(ids.length);
  }
  return {
    reading,
    terms: [...idOf.keys()],
    starts: Int32Array.from(starts),
    ids: Int32Array.from(ids),
    counts: Int32Array.from(counts),
  };
}
