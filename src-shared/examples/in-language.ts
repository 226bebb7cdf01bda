import type { NameMatch } from '../import/options';
import { catalogue } from '../locales/catalogue';
import type { Language } from '../locales/text';
import { inLanguage } from '../locales/translate';
import { declarationOf } from '../procedures/registry';
import type { Variable } from '../table/variable';
import type { ExampleStep, GalleryExample } from './example';

/** An example as it opens for a reader of one language. */
export interface WordedExample<File> extends ExampleStep {
  file: File;
  /** Of the dataset, if not the file's. */
  name?: string;
  /** They translate the file's names and categories as it is imported, so that the recipe repeats it. */
  matches?: NameMatch[];
  /** By the names that the columns get. */
  variables: Record<string, Partial<Pick<Variable, 'label' | 'unit' | 'role'>>>;
  before: ExampleStep[];
}

type Variables = NonNullable<GalleryExample['variables']>;

const labelIn = ({ label }: Variables[string], language: Language): string | undefined =>
  label && inLanguage(typeof label === 'string' ? catalogue[label] : label, language);

const chineseUnit = (unit: string): string =>
  unit.replace('tce', '吨标准煤').replace('10⁴ ¥', '万元').replace('¥', '元').replace('min', '分钟');

function translated({ procedure, options }: ExampleStep, word: (english: string) => string): ExampleStep {
  const specs = declarationOf(procedure).options;
  const entries = Object.entries(options).map(([name, value]) => {
    const { kind } = specs[name];
    if (kind === 'variables') return [name, (value as string[]).map(word)];
    return [name, kind === 'text' ? (value as string).replace(/\w+/g, word) : value];
  });
  return { procedure, options: Object.fromEntries(entries) as ExampleStep['options'] };
}

export function exampleIn<Own extends GalleryExample>(example: Own, language: Language): WordedExample<Own['file']> {
  const { file, procedure, options, before = [] } = example;
  const columns = Object.entries(example.variables ?? {});
  if (language === 'en') {
    const labelled = columns.map(([name, own]) => [name, { ...own, label: labelIn(own, language) ?? '' }] as const);
    return { file, procedure, options, before, variables: Object.fromEntries(labelled) };
  }
  const names = columns.flatMap(([name, own]) => (own.label ? [[name, labelIn(own, language)!] as const] : []));
  const words = new Map([...Object.entries(example.words ?? {}), ...names]);
  const word = (english: string): string => words.get(english) ?? english;
  const chinese = { file, procedure, options, ...example.inChinese };
  return {
    file: chinese.file,
    ...translated(chinese, word),
    name: example.chineseName ?? inLanguage(catalogue[example.title], language),
    matches: Array.from(words, ([now, was]) => ({ was, now })),
    variables: Object.fromEntries(
      columns.map(([name, { unit, role }]) => [
        word(name),
        { ...(unit && { unit: chineseUnit(unit) }), ...(role && { role }) },
      ]),
    ),
    before: before.map((step) => translated(step, word)),
  };
}
