import { escapeHtml } from '@shared/output/clipboard';

/** For an element or an attribute. XML cannot hold most control characters, so the format spells them as _xHHHH_ (ECMA-376, 22.9.2.19). */
export function xmlEscaped(text: string): string {
  const spelt = text
    .toWellFormed()
    .replace(
      /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/giu,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );
  return escapeHtml(spelt).replaceAll('"', '&quot;');
}
