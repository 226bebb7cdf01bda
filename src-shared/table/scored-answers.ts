import { scaleOf } from './answer-scale';
import { numberColumn, variableOf, type Column, type TextColumn } from './table';

const MOST_ANSWERS = 11;
const COMMON = 5;

const answersIn = ({ values, missingCodes = [] }: TextColumn): string[] =>
  [...new Set(values)].filter((own): own is string => own !== null && !missingCodes.includes(own));

/** Whether the scale has a point that nobody chose, though many chose the points on either side of it. */
function skipsAPoint(scale: Map<string, number>, counts: Map<string | null, number>): boolean {
  const chosen = [...scale].filter(([answer]) => counts.has(answer));
  const isCommon = ([answer]: [string, number]): boolean => counts.get(answer)! >= COMMON;
  return chosen.slice(1).some((own, at) => own[1] - chosen[at][1] > 1 && [own, chosen[at]].every(isCommon));
}

function answerCounts(columns: TextColumn[]): Map<string | null, number> {
  const counts = new Map<string | null, number>();
  for (const { values } of columns) for (const answer of values) counts.set(answer, (counts.get(answer) ?? 0) + 1);
  return counts;
}

/**
 * Text columns whose answers form a scale become its scores, with the answers as their labels. An item may lack answers
 * that others have, so it takes the fullest scale that holds its own, or that of all the answers to its question.
 * A scale with points that its question evidently did not offer comes last.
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
    const holding = scales.filter((own) => answers.length > 0 && answers.every((answer) => own.has(answer)));
    if (holding.length === 0 || column.type !== 'text') return column;
    const counts = answerCounts(
      column.question ? texts.filter(({ question }) => question === column.question) : [column],
    );
    const scale = holding.find((own) => !skipsAPoint(own, counts)) ?? holding[0];
    const { missingCodes: _codes, ...variable } = variableOf(column);
    const valueLabels = Array.from(scale, ([label, value]) => ({ value, label }));
    const scores = column.values.map((answer) => scale.get(answer ?? '') ?? NaN);
    return numberColumn(column.name, scores, { ...variable, level: 'ordinal', valueLabels });
  });
}
