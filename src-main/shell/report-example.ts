// The worked reports. Their files are copied out, since a dialog cannot reach into the program to pick next year's.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReportExample } from '@shared/examples/reports';
import { message, type Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { app } from 'electron';
import { resourcePath } from './browser-window';

const SOURCES: Record<ReportExample, string> = {
  annualReport: 'annual-report',
  regionalStudy: 'regional-study',
  questionnaireStudy: 'questionnaire-study',
};

export const exampleSource = (example: ReportExample, language: Language, file = ''): string =>
  resourcePath('examples', SOURCES[example], language, file);

export const exampleFolder = (example: ReportExample, language: Language): string =>
  join(app.getPath('documents'), translate(message(`${example}.folder`), language));

/** Files that are there already are kept, as the user may have worked on them. */
export async function copyExample(example: ReportExample, language: Language): Promise<void> {
  const folder = exampleFolder(example, language);
  await mkdir(folder, { recursive: true });
  for (const file of await readdir(exampleSource(example, language)))
    if (!existsSync(join(folder, file)))
      await writeFile(join(folder, file), await readFile(exampleSource(example, language, file)));
}
