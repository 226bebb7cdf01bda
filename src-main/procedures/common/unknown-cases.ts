import type { Field } from '@main/modelling/field';
import type { ModelFrame } from '@main/modelling/model-frame';
import { message } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import { inPercent, keyedTable, labelled, under } from '@shared/output/tables';
import { rowsWhere } from '@shared/table/rows';
import { cellAt, isMissing, type Column } from '@shared/table/table';
import { titleOf, variableTitle } from '@shared/table/variable';
import { shownValue } from '../transforms/groups';

export const UNKNOWN_CASES = 'unknown-cases';
const MOST = { rows: 50, inputs: 4 };

function inputAt({ values, categories, labels = categories }: Field, row: number): Cell {
  return labels ? (labels[values[row]] ?? null) : values[row];
}

/**
 * The model's answers for the cases whose target is blank, from its prediction columns. Those at the end of the data
 * were put there to be predicted; others are gaps, and are folded away.
 */
export function unknownCases(frame: ModelFrame, columns: Column[], sourceRows: Int32Array): Block[] {
  const { targets, inputs, rowCount } = frame;
  const isUnknown = (row: number): boolean => targets.every(({ values }) => Number.isNaN(values[row]));
  const rows = rowsWhere(rowCount, (row) => isUnknown(row) && !isMissing(columns[0].values[row]));
  if (rows.length === 0) return [];
  const shown = inputs.length > MOST.inputs ? [] : inputs.filter(({ dateUnit, documents }) => !dateUnit && !documents);
  const [predicted, rest] = [columns.slice(0, targets.length), columns.slice(targets.length, -1)];
  const isClass = frame.task === 'classification';
  const numbersAt = (own: Column[], row: number): number[] => own.map((column) => Number(cellAt(column, row) ?? NaN));
  const chanceAt = (row: number): number =>
    rest[(targets[0].labels ?? targets[0].categories!).indexOf(shownValue(predicted[0], row))]?.values[row] as number;
  const lastKnown = frame.rows.reduce((last, row) => Math.max(last, sourceRows[row]), -1);
  return [
    keyedTable(
      UNKNOWN_CASES,
      message('unknownCases.title', { names: targets.map(titleOf) }),
      {
        row: { label: message('whatIf.row'), format: 'integer' },
        inputs: shown.map((input) => labelled(variableTitle(input))),
        answer: isClass && labelled(message('unknownCases.class')),
        chance: isClass && inPercent(message('whatIf.probability')),
        predicted: !isClass && under('whatIf.predicted', ...targets.map((target) => labelled(variableTitle(target)))),
        limits:
          !isClass &&
          targets.length === 1 &&
          under('whatIf.interval', message('whatIf.lower'), message('whatIf.upper')),
      },
      Array.from(rows.subarray(0, MOST.rows), (row) => ({
        row: sourceRows[row] + 1,
        inputs: shown.map((input) => inputAt(input, row)),
        answer: shownValue(predicted[0], row),
        chance: isClass ? chanceAt(row) : NaN,
        predicted: numbersAt(predicted, row),
        limits: numbersAt(rest, row),
      })),
      {
        folded: rows.some((row) => sourceRows[row] < lastKnown),
        notes: rows.length > MOST.rows ? [message('unknownCases.first', { shown: MOST.rows, count: rows.length })] : [],
      },
    ),
  ];
}
