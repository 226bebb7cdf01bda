import type { MessageKey } from '../locales/catalogue';
import type { RawOptions } from '../procedures/declaration';
import type { Role } from '../table/variable';

/** A data file with an analysis that is ready to run. */
export interface Example {
  id: string;
  /** Its summary is the message `TITLE.help`. */
  title: MessageKey;
  /** In resources/examples. */
  file: string;
  /** What a CSV file cannot say about its columns. */
  variables?: Record<string, { label?: MessageKey; unit?: string; role?: Role }>;
  /** Steps that are run on the data when the example opens. */
  before?: { procedure: string; options: RawOptions }[];
  procedure: string;
  options: RawOptions;
}

/** A lab's example has no file. */
export type GalleryExample = Omit<Example, 'file'> & { file?: string };
