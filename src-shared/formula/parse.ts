import { UserError } from '../errors';
import { canonicalWord, FORMULA_LIMITS, isKeyword, tokenise, type Token } from './tokens';

/** A run of operators of one rank is a flat `chain`, so a long sum is no deeper than a short one. */
export type Expression =
  | { kind: 'constant'; value: number | string }
  | { kind: 'column'; name: string }
  | { kind: 'call'; name: string; args: Expression[] }
  | { kind: 'chain'; first: Expression; rest: { operator: string; operand: Expression }[] };

export function partsOf(expression: Expression): Expression[] {
  if (expression.kind === 'call') return expression.args;
  return expression.kind === 'chain' ? [expression.first, ...expression.rest.map(({ operand }) => operand)] : [];
}

const COMPARISONS = ['=', '<>', '<', '<=', '>', '>='];

const constant = (value: number | string): Expression => ({ kind: 'constant', value });
const times = (first: Expression, operator: '*' | '/', factor: number): Expression => ({
  kind: 'chain',
  first,
  rest: [{ operator, operand: constant(factor) }],
});

/** Recursive descent, from the loosest operators to the tightest. */
class Parser {
  private readonly tokens: Token[];
  private position = 0;
  private depth = 0;

  constructor(private readonly formula: string) {
    this.tokens = tokenise(formula);
  }

  whole(): Expression {
    this.take('=');
    const expression = this.either();
    if (this.tokens[this.position].kind !== 'end') this.refuse();
    return expression;
  }

  private sees(...operators: string[]): string | undefined {
    const { kind, value } = this.tokens[this.position];
    const spelling = kind === 'word' ? canonicalWord(value) : value;
    return (kind === 'word' || kind === 'symbol') && operators.includes(spelling) ? spelling : undefined;
  }

  private take(...operators: string[]): string | undefined {
    const operator = this.sees(...operators);
    if (operator) this.position++;
    return operator;
  }

  private refuse(): never {
    const { kind, start, end } = this.tokens[this.position];
    if (kind === 'end') throw new UserError('formula.endsEarly');
    throw new UserError('formula.unexpected', { found: this.formula.slice(start, end), position: start + 1 });
  }

  private nested(parse: () => Expression): Expression {
    if (++this.depth > FORMULA_LIMITS.depth) throw new UserError('formula.tooDeep', { max: FORMULA_LIMITS.depth });
    const expression = parse();
    this.depth--;
    return expression;
  }

  private chain(operators: string[], operand: () => Expression, first = operand()): Expression {
    const rest = [];
    for (let operator; (operator = this.take(...operators));) rest.push({ operator, operand: operand() });
    return rest.length > 0 ? { kind: 'chain', first, rest } : first;
  }

  private either(): Expression {
    return this.chain(['OR'], () => this.chain(['AND'], () => this.negation()));
  }

  private negation(): Expression {
    // With a bracket it is the function, so that NOT(a) * b means what it does in a spreadsheet.
    if (!this.sees('NOT') || this.tokens[this.position + 1].value === '(') return this.comparison();
    this.position++;
    return { kind: 'call', name: 'NOT', args: [this.nested(() => this.negation())] };
  }

  private comparison(): Expression {
    const joined = (): Expression => this.chain(['&'], () => this.sum());
    const first = joined();
    const operator = this.take(...COMPARISONS);
    if (!operator) return first;
    const operand = joined();
    if (this.sees(...COMPARISONS)) throw new UserError('formula.chainedComparison');
    return { kind: 'chain', first, rest: [{ operator, operand }] };
  }

  private sum(): Expression {
    return this.chain(['+', '-'], () => this.chain(['*', '/'], () => this.power()));
  }

  private power(): Expression {
    const isNegated = this.sees('-');
    const base = this.signed();
    // Excel reads -x^2 as (-x)^2, and MATLAB and SPSS as -(x^2); our users come from all three.
    if (isNegated && this.sees('^')) throw new UserError('formula.negatedPower');
    return this.chain(['^'], () => this.signed(), base);
  }

  private signed(): Expression {
    const sign = this.take('+', '-');
    if (sign) {
      const operand = this.nested(() => this.signed());
      return sign === '-' ? times(operand, '*', -1) : operand;
    }
    const operand = this.operand();
    return this.take('%') ? times(operand, '/', 100) : operand;
  }

  private operand(): Expression {
    if (this.take('(')) return this.closed(this.nested(() => this.either()));
    const truth = this.take('TRUE', 'FALSE');
    if (truth) return constant(truth === 'TRUE' ? 1 : 0);
    const { kind, value } = this.tokens[this.position];
    if (kind === 'symbol' || kind === 'end') this.refuse();
    this.position++;
    if (kind === 'number' || kind === 'text') return constant(kind === 'number' ? Number(value) : value);
    if (kind === 'word' && this.take('(')) return this.call(canonicalWord(value));
    if (kind === 'reference' || !isKeyword(value)) return { kind: 'column', name: value };
    this.position--;
    return this.refuse();
  }

  private call(name: string): Expression {
    const args: Expression[] = [];
    if (!this.sees(')')) {
      do args.push(this.nested(() => this.either()));
      while (this.take(','));
    }
    return this.closed({ kind: 'call', name, args });
  }

  private closed(expression: Expression): Expression {
    return this.take(')') ? expression : this.refuse();
  }
}

export function parseFormula(formula: string): Expression {
  return new Parser(formula).whole();
}
