import { UserError } from '../../errors';
import { operators } from '../operators';
import { constantVector, gather, isMissingAt, numbersOf, numberVector, type Rows, type Vector } from '../vector';
import type { FormulaFunction, FormulaFunctions } from './definition';

/** The value beside the first condition that holds. A missing condition leaves the answer unknown. */
function firstThatHolds(args: Vector[]): Vector {
  if (args.length % 2 === 1) throw new UserError('formula.unpaired');
  const conditions = args.filter((_, index) => index % 2 === 0).map(numbersOf);
  const options = args.filter((_, index) => index % 2 === 1);
  return gather(options, (row) => {
    const index = conditions.findIndex((condition) => condition[row] !== 0);
    return index >= 0 && Number.isNaN(conditions[index][row]) ? -1 : index;
  });
}

const anyOf = (conditions: Vector[], { rowCount }: Rows): Vector =>
  conditions.reduce((a, b) => operators.OR(a, b), constantVector(0, rowCount));

const firstPresent: FormulaFunction = {
  parameters: 'x, otherwise, …',
  apply: (args) => gather(args, (row) => args.findIndex((arg) => !isMissingAt(arg, row))),
};

export const logicFunctions = {
  IF: {
    parameters: 'condition, then, [otherwise]',
    apply: ([condition, then, otherwise], { rowCount }) =>
      firstThatHolds([condition, then, ...(otherwise ? [constantVector(1, rowCount), otherwise] : [])]),
  },
  IFS: { parameters: 'condition, then, …', apply: firstThatHolds },
  AND: {
    parameters: 'condition, …',
    apply: (args, { rowCount }) => args.reduce((a, b) => operators.AND(a, b), constantVector(1, rowCount)),
  },
  OR: { parameters: 'condition, …', apply: anyOf },
  NOT: {
    parameters: 'condition',
    apply: ([condition], { rowCount }) => operators['='](anyOf([condition], { rowCount }), constantVector(0, rowCount)),
  },
  IN: {
    parameters: 'x, value, …',
    apply: ([x, ...values], { rowCount }) =>
      values.reduce((found, value) => operators.OR(found, operators['='](x, value)), constantVector(0, rowCount)),
  },
  ISBLANK: {
    parameters: 'x',
    apply: ([x], { rowCount }) => numberVector(rowCount, (row) => Number(isMissingAt(x, row))),
  },
  IFBLANK: firstPresent,
  IFERROR: firstPresent,
  NA: { parameters: '', apply: (_, { rowCount }) => constantVector(null, rowCount) },
} satisfies FormulaFunctions;
