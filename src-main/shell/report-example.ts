// The worked annual report. Its files are copied out, since a dialog cannot reach into the program to pick next year's.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { message, type Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { app } from 'electron';
import { resourcePath } from './browser-window';

export const exampleSource = (language: Language, file = ''): string =>
  resourcePath('examples', 'annual-report', language, file);

export const exampleFolder = (language: Language): string =>
  join(app.getPath('documents'), translate(message('annualReport.folder'), language));

/** Files that are there already are kept, as the user may have worked on them. */
export async function copyExample(language: Language): Promise<void> {
  const folder = exampleFolder(language);
  await mkdir(folder, { recursive: true });
  for (const file of await readdir(exampleSource(language)))
    if (!existsSync(join(folder, file)))
      await writeFile(join(folder, file), await readFile(exampleSource(language, file)));
}
