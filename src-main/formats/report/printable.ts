/** XML cannot hold control characters and the like, which a pasted label may. */
export const printable = (text: string): string => text.toWellFormed().replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
