/** One file of a stack is its next edition. As many files as it has, or more, are the stack anew. */
export function withEditions(recorded: string[], chosen: string[]): string[] {
  const isNextEdition =
    recorded.length > 1 && chosen.length < recorded.length && !chosen.some((path) => recorded.includes(path));
  return isNextEdition ? [...recorded, ...chosen] : chosen;
}
