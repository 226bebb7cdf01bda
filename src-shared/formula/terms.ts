// Model terms: formulas such as a*b, x^2, ln(x) and lag(x), which a model takes beside its inputs.
import { UserError } from '../errors';
import { isCategorical, type Variable } from '../table/variable';
import { checkFormula } from './check';
import { formulaInputs, readsAcrossRows } from './live';
import { parseFormula, partsOf, type Expression } from './parse';
import { columnTokens, tokenise } from './tokens';

/** Of the functions that read other rows, these look only at earlier periods, and so leak nothing into validation. */
const LOOKS_BACK = ['LAG', 'DIFF', 'GROWTHRATE', 'MOVAVG'];
const RAISED = new Map([
  ['2', '²'],
  ['3', '³'],
]);

/** The pieces between the marks that no bracket encloses. */
function splitAt(formula: string, mark: string): string[] {
  const pieces: string[] = [];
  let [from, depth] = [0, 0];
  for (const { kind, value, start, end } of tokenise(formula)) {
    if (kind === 'symbol') depth += Number(value === '(') - Number(value === ')');
    if (kind !== 'end' && !(kind === 'symbol' && value === mark && depth === 0)) continue;
    pieces.push(formula.slice(from, start).trim());
    from = end;
  }
  return pieces.filter(Boolean);
}

export const splitTerms = (list: string): string[] => splitAt(list, ',');

/** The term without its spaces, as measures name it. */
export function termName(term: string): string {
  return tokenise(term)
    .map(({ kind, value, start, end }) => (kind === 'symbol' ? value : term.slice(start, end)))
    .reduce((name, next) => name + (/[\p{L}\p{N}]$/u.test(name) && /^[\p{L}\p{N}]/u.test(next) ? ' ' : '') + next);
}

/** The term as a paper prints it, such as "Dose × Age" or "Age²". */
export function termTitle(term: string, titleOf: (name: string) => string = (name) => name): string {
  const name = termName(term);
  const columns = new Set(columnTokens(name).map(({ start }) => start));
  const tokens = tokenise(name);
  const raised = (place: number): string | undefined =>
    tokens[place - 1]?.kind === 'symbol' && tokens[place - 1].value === '^' && tokens[place].kind === 'number'
      ? RAISED.get(tokens[place].value)
      : undefined;
  const spellings = tokens.slice(0, -1).map(({ kind, value, start, end }, place) => {
    const gap = name.slice(end, tokens[place + 1].start);
    if (columns.has(start)) return titleOf(value) + gap;
    if (raised(place + 1)) return '';
    if (kind === 'symbol' && (value === '*' || value === ',')) return value === '*' ? ' × ' : ', ';
    return (raised(place) ?? name.slice(start, end)) + gap;
  });
  return spellings.join('');
}

/** What an interaction multiplies, with `column` where that is a variable alone. Any other term is its own one factor. */
export function factorsOf(term: string): { formula: string; column?: string }[] {
  const whole = parseFormula(term);
  const isProduct = whole.kind === 'chain' && whole.rest.every(({ operator }) => operator === '*');
  return (isProduct ? splitAt(term, '*') : [term]).map((formula) => {
    const factor = parseFormula(formula);
    return { formula, column: factor.kind === 'column' ? factor.name : undefined };
  });
}

/** The product of a term's numeric factors, and the categories that it is crossed with. */
export function partedTerm(term: string, variables: Variable[]): { formula: string; crossed: string[] } {
  const categorical = new Set(variables.filter(isCategorical).map(({ name }) => name));
  const { numeric = [], crossed = [] } = Object.groupBy(factorsOf(term), ({ column = '' }) =>
    categorical.has(column) ? 'crossed' : 'numeric',
  );
  return {
    formula: numeric.map(({ formula }) => formula).join('*') || '1',
    crossed: [...new Set(crossed.map(({ column }) => column!))],
  };
}

function unlagged(expression: Expression): string[] {
  if (expression.kind === 'column') return [expression.name];
  const isLag = expression.kind === 'call' && expression.name === 'LAG';
  return partsOf(expression).slice(Number(isLag)).flatMap(unlagged);
}

/** The columns whose value in the same period a term reads. */
export const currentInputs = (term: string): string[] => unlagged(parseFormula(term));

/** Throws unless the term gives numbers that a model may be fitted on. */
export function checkTerm(term: string, variables: Variable[], targets: string[], hasTime: boolean): void {
  const whole = parseFormula(term);
  const { formula } = partedTerm(term, variables);
  if (checkFormula(formula, variables).type !== 'number') throw new UserError('modelTerms.notNumber');
  if (formulaInputs(term).length === 0) throw new UserError('modelTerms.constant');
  if (whole.kind === 'column') throw new UserError('modelTerms.plain');
  for (const { name } of readsAcrossRows(term)) {
    if (!LOOKS_BACK.includes(name)) throw new UserError('modelTerms.otherRows', { name });
    if (!hasTime) throw new UserError('modelTerms.needsTime');
  }
  const name = currentInputs(term).find((input) => targets.includes(input));
  if (name !== undefined) throw new UserError('modelTerms.readsTarget', { name });
}
