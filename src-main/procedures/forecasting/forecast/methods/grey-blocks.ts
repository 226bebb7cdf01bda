import { checkGrey, ratioLimit, shiftNeeded, type Grey } from '@main/core/series/grey';
import { message, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { figureText, termText } from '../../../common/equation-text';
import { inPercent, keyedTable, labelled } from '../../../common/tables';
import { periodAt, type Item } from '../item';

const GRADES = ['grey.grade1', 'grey.grade2', 'grey.grade3', 'grey.grade4'] as const;
const MOST_ROWS = 200;

const figure = (value: number): string => figureText(value, 7);
const term = (value: number): string => termText(value, 7);

/** The fitted x has no hat: after a combining accent, some fonts draw the superscript as boxes. */
function equationLines({ a, b, shift, values }: Grey): string[] {
  const first = values[0] + shift;
  const response =
    Math.abs(a) < 1e-12
      ? `${figure(first)} ${term(b)}·k`
      : `${figure(first - b / a)}·exp(${figure(-a)}·k) ${term(b / a)}`;
  return [
    `dx⁽¹⁾/dt ${term(a)}·x⁽¹⁾ = ${figure(b)}`,
    `x⁽¹⁾(k+1) = ${response}`,
    `x⁽⁰⁾(k+1) = x⁽¹⁾(k+1) − x⁽¹⁾(k)${shift > 0 ? ` ${term(-shift)}` : ''}`,
  ];
}

function ratioNote({ shift, values }: Grey): Message {
  const high = ratioLimit(values.length);
  const key = shift > 0 ? 'grey.shifted' : shiftNeeded(values) > 0 ? 'grey.ratiosFail' : 'grey.ratiosPass';
  return message(key, { low: 1 / high, high, shift });
}

export function greyMeasures(model: Grey): Record<string, number> {
  const { c, p, grade, meanRelativeError } = checkGrey(model);
  return { a: model.a, b: model.b, shift: model.shift, C: c, P: p, grade, meanRelativeError };
}

export function greyBlocks(item: Item, model: Grey, rolls: boolean): Block[] {
  const checks = checkGrey(model);
  const { name, suffix } = item;
  const start = item.observed.length - model.values.length;
  return [
    keyedTable(
      `grey${suffix}`,
      message('grey.title', { name }),
      {
        a: message('grey.a'),
        b: message('grey.b'),
        c: message('grey.c'),
        p: message('grey.p'),
        meanRelativeError: inPercent(message('grey.meanRelativeError')),
        relationalDegree: message('grey.relationalDegree'),
        grade: message('grey.grade'),
      },
      [{ ...model, ...checks, grade: message(GRADES[checks.grade - 1]) }],
      {
        notes: [
          ratioNote(model),
          ...(rolls ? [message('grey.rolls', { count: model.values.length })] : []),
          message('grey.gradedBy'),
        ],
      },
    ),
    {
      type: 'equation',
      id: `grey-equation${suffix}`,
      title: message('grey.equation', { name }),
      lines: equationLines(model),
    },
    keyedTable(
      `grey-residuals${suffix}`,
      message('grey.residuals', { name }),
      {
        period: labelled(item.calendar.title),
        observed: message('series.observed'),
        fitted: message('series.fitted'),
        residual: 'residual',
        relativeError: inPercent(message('grey.relativeError')),
        ratio: message('grey.ratio'),
        deviation: message('grey.ratioDeviation'),
      },
      Array.from(model.values, (observed, k) => ({
        period: periodAt(item, start + k),
        observed,
        fitted: checks.fitted[k],
        residual: checks.residuals[k],
        relativeError: checks.relativeErrors[k],
        ratio: checks.ratios[k],
        deviation: checks.ratioDeviations[k],
      })).slice(-MOST_ROWS),
      { folded: suffix !== '' || model.values.length > 40 },
    ),
  ];
}
