import type { MessageKey } from '../locales/catalogue';
import type { Wording } from '../locales/text';
import type { RawOptions } from '../procedures/declaration';
import type { Role } from '../table/variable';

/** A data file with an analysis that is ready to run. */
export interface Example {
  id: string;
  /** Its summary is the message `TITLE.help`. */
  title: MessageKey;
  /** In resources/examples. */
  file: string;
  /** What a CSV file cannot say about its columns. In Chinese, a column's label becomes its name. */
  variables?: Record<string, { label?: MessageKey | Wording; unit?: string; role?: Role }>;
  /** The dataset's name in Chinese, where the title is about the method. */
  chineseName?: string;
  /** The Chinese for its categories, and for any other words in its settings. */
  words?: Record<string, string>;
  /** For data that no list of words can translate. */
  inChinese?: Pick<Example, 'file' | 'options'>;
  /** Steps that are run on the data when the example opens. */
  before?: ExampleStep[];
  procedure: string;
  options: RawOptions;
}

export type ExampleStep = Pick<Example, 'procedure' | 'options'>;

/** A lab's example has no file. */
export type GalleryExample = Omit<Example, 'file'> & { file?: string };
