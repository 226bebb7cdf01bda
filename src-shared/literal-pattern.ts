/** The source of a regular expression that matches this text as it stands. Node 20 has no `RegExp.escape`. */
export const literalPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
