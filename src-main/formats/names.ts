/** Names fit for a table: one without a header is V and its position, and a repeat gets _2, _3 and so on. */
export function uniqueNames(names: string[]): string[] {
  const written = new Set(names);
  const used = new Set<string>();
  const lastSuffix = new Map<string, number>();
  return names.map((name, index) => {
    const base = name || `V${index + 1}`;
    let unique = base;
    let suffix = lastSuffix.get(base) ?? 1;
    // A made-up name never takes the place of one that the file has further on.
    while (used.has(unique) || (unique !== name && written.has(unique))) unique = `${base}_${++suffix}`;
    lastSuffix.set(base, suffix);
    used.add(unique);
    return unique;
  });
}
