import { UserError } from '../../errors';
import type { Variable } from '../../table/variable';
import { matcherOf, matchesAsNumber, parseRules, type Matcher } from './value-rules';

const MOST_LEVELS = 12;

export interface Hierarchy {
  match: Matcher;
  /** For each rule, the concepts from the broadest down to its own. */
  paths: string[][];
}

export function parseHierarchy(text: string, variable: Variable): Hierarchy {
  const rules = parseRules(text, 'hierarchy');
  const concepts = new Set(rules.map(({ to }) => to.text));
  const parents = new Map<string, string>();
  for (const { from, to } of rules) {
    // A city that is its own province is listed under itself.
    for (const { text: member } of from.filter((term) => term.text !== to.text)) {
      if ((parents.get(member) ?? to.text) !== to.text) throw new UserError('hierarchy.twoParents', { member });
      parents.set(member, to.text);
    }
  }
  const paths = rules.map(({ to }) => {
    const path = [to.text];
    for (let parent; (parent = parents.get(path[0])) !== undefined;) {
      if (path.unshift(parent) > MOST_LEVELS) {
        throw new UserError('hierarchy.tooDeep', { concept: to.text, max: MOST_LEVELS });
      }
    }
    return path;
  });
  const valueRules = matchesAsNumber(variable)
    ? rules.map(({ from, to }) => ({
        to,
        from: from.filter((term) => term.text === to.text || !concepts.has(term.text)),
      }))
    : rules;
  return { paths, match: matcherOf(valueRules, variable) };
}
