import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { rememberedSchema, type Remembered } from '@main/formats/remembered-choices';
import { writeWhole } from '@main/formats/write-file';
import { z } from '@shared/validation';
import { app } from 'electron';

const MOST_LAYOUTS = 200;
const fileSchema = z.object({ version: z.literal(1), layouts: z.array(rememberedSchema) });
const filePath = (): string => join(app.getPath('userData'), 'import-choices.json');

/** The choices made in earlier previews, newest first. They are kept in the profile, so every project has them. */
export function rememberedImports(): Promise<Remembered[]> {
  return readFile(filePath(), 'utf8')
    .then((text) => fileSchema.parse(JSON.parse(text)).layouts)
    .catch(() => []);
}

/** Without an entry, forgets the layout. */
export async function rememberImport(layout: string, entry?: Remembered): Promise<void> {
  const known = await rememberedImports();
  const others = known.filter((other) => other.layout !== layout);
  if (!entry && others.length === known.length) return;
  const layouts = [...(entry ? [entry] : []), ...others].slice(0, MOST_LAYOUTS);
  // The import itself has succeeded, whether or not the profile can be written.
  await writeWhole(filePath(), JSON.stringify({ version: 1, layouts })).catch(() => {});
}
