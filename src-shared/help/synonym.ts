/** What people in the field call a procedure, or one of its methods. */
export interface Synonym {
  names: string[];
  /** The choices that make it so. */
  options: Record<string, string | string[] | boolean>;
}

/** Names are separated by semicolons. */
export function called(english: string, chinese: string, options = {}): Synonym {
  return { names: `${english}; ${chinese}`.split('; '), options };
}
