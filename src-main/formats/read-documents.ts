import { UserError } from '@shared/errors';
import { sentenceIf } from '@shared/locales/text';
import { FOLDER_TEXT } from '@shared/models/matches';
import { tabulateFiles, type FolderFiles, type FolderSheet } from './class-folders';
import { detectEncoding, toUtf8 } from './text/decode';

export const DOCUMENT_NAME = /\.(txt|text|md)$/i;
const LIMITS = { files: 200_000, characters: 100_000, total: 200_000_000 };

/** Each file is decoded by itself, since a collection is often gathered from many places. */
export async function readDocuments(folder: FolderFiles, encoding?: string): Promise<FolderSheet> {
  if (folder.paths.length > LIMITS.files) throw new UserError('documents.tooMany', LIMITS);
  let [total, shortened] = [0, 0];
  const { skipped, ...sheet } = await tabulateFiles(folder, FOLDER_TEXT, async (bytes) => {
    const own = encoding ?? (await detectEncoding(bytes).catch(() => undefined));
    const text = own && (await toUtf8(bytes, own)).toString('utf8', 0, 4 * LIMITS.characters + 4);
    if (text === undefined || text.includes('\0')) return undefined;
    if (text.length > LIMITS.characters) shortened++;
    total += Math.min(text.length, LIMITS.characters);
    if (total > LIMITS.total) throw new UserError('documents.tooMany', LIMITS);
    return text.slice(0, LIMITS.characters).replace(/\r\n?/g, '\n').trim() || null;
  });
  if (sheet.table.rowCount === 0) throw new UserError('documents.skipped', skipped);
  const warnings = [
    ...sentenceIf(skipped.count > 0, 'documents.skipped', skipped),
    ...sentenceIf(shortened > 0, 'documents.shortened', { count: shortened, max: LIMITS.characters }),
  ];
  return { ...sheet, warnings };
}
