import { scaleOf } from './answer-scale';
import { numberColumn, variableOf, type Column, type TextColumn } from './table';

const MOST_ANSWERS = 11;

const answersIn = ({ values, missingCodes = [] }: TextColumn): string[] =>
  [...new Set(values)].filter((own): own is string => own !== null && !missingCodes.includes(own));

/**
 * Text columns whose answers form a scale become its scores, with the answers as their labels. An item may lack answers
 * that others have, so it takes the fullest scale that holds its own, or that of all the answers to its question.
 */
export function withAnswersScored(columns: Column[]): Column[] {
  const texts = columns.filter((column): column is TextColumn => column.type === 'text');
  const given = new Map(texts.map((column) => [column, answersIn(column)]));
  const items = texts.filter((column) => given.get(column)!.length <= MOST_ANSWERS);
  const pooled = Array.from(Map.groupBy(items, ({ question }) => question).values(), (own) => [
    ...new Set(own.flatMap((column) => given.get(column)!)),
  ]);
  const scales = [...pooled, ...items.map((column) => given.get(column)!)].flatMap((answers) => scaleOf(answers) ?? []);
  scales.sort((a, b) => b.size - a.size);
  return columns.map((column) => {
    const answers = column.type === 'text' ? given.get(column)! : [];
    const scale = answers.length > 0 && scales.find((own) => answers.every((answer) => own.has(answer)));
    if (!scale || column.type !== 'text') return column;
    const { missingCodes: _codes, ...variable } = variableOf(column);
    const valueLabels = Array.from(scale, ([label, value]) => ({ value, label }));
    const scores = column.values.map((answer) => scale.get(answer ?? '') ?? NaN);
    return numberColumn(column.name, scores, { ...variable, level: 'ordinal', valueLabels });
  });
}
