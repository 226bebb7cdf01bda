import { isUtf8 } from 'node:buffer';
import { UserError } from '@shared/errors';

/** Detection cannot tell the East Asian code pages apart, so, as in Excel, the system's language picks one. */
function localCodePage(): string {
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  if (/^zh-(?:Hant|TW|HK|MO)/.test(locale)) return 'big5hkscs';
  return { ja: 'cp932', ko: 'cp949' }[locale.slice(0, 2)] ?? 'gb18030';
}

export async function detectEncoding(bytes: Buffer): Promise<string> {
  // Spares most files the tenth of a second that the detector takes to load.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const { detect } = await import('jschardet');
  // The detector reads only the start of what it is given, and ASCII tells it nothing.
  const sample = bytes.subarray(Math.max(0, bytes.findIndex((byte) => byte > 127) - 1000) & ~1);
  const detectEncodings = ['utf-8', 'utf-16', 'utf-16-le', localCodePage(), 'windows-1252'];
  const { encoding } = detect(sample, { detectEncodings });
  if (!encoding) throw new UserError('import.notATable');
  return encoding.toLowerCase();
}

export async function decoderFor(encoding: string): Promise<(bytes: Buffer) => string> {
  if (/^utf-?8$/i.test(encoding)) return (bytes) => bytes.toString();
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(encoding)) throw new UserError('import.unknownEncoding', { encoding });
  return (bytes) => iconv.decode(bytes, encoding);
}

/** The text as UTF-8 without a byte order mark. */
export async function toUtf8(bytes: Buffer, encoding: string): Promise<Buffer> {
  const utf8 = /^utf-?8$/i.test(encoding) ? bytes : Buffer.from((await decoderFor(encoding))(bytes));
  return utf8.subarray(utf8.toString('utf8', 0, 3) === '\uFEFF' ? 3 : 0);
}
