import { checkGrey, ratioLimit, shiftNeeded, type Grey } from '@main/core/series/grey';
import { message, type Message } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import { figureText, termText } from '../../../common/equation-text';
import { tableBlock } from '../../../common/tables';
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
  const figures: [Message, Cell][] = [
    [message('grey.a'), model.a],
    [message('grey.b'), model.b],
    [message('grey.c'), checks.c],
    [message('grey.p'), checks.p],
    [message('grey.meanRelativeError'), { value: checks.meanRelativeError, format: 'percent' }],
    [message('grey.relationalDegree'), checks.relationalDegree],
    [message('grey.grade'), message(GRADES[checks.grade - 1])],
  ];
  return [
    tableBlock(
      `grey${suffix}`,
      message('grey.title', { name }),
      figures.map(([label]) => ({ label })),
      [figures.map(([, value]) => value)],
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
    tableBlock(
      `grey-residuals${suffix}`,
      message('grey.residuals', { name }),
      [
        { label: item.calendar.title },
        message('series.observed'),
        message('series.fitted'),
        message('grey.residual'),
        { label: message('grey.relativeError'), format: 'percent' },
        message('grey.ratio'),
        message('grey.ratioDeviation'),
      ],
      Array.from(model.values, (value, k) => [
        periodAt(item, start + k),
        value,
        ...[checks.fitted, checks.residuals, checks.relativeErrors, checks.ratios, checks.ratioDeviations].map(
          (column) => column[k],
        ),
      ]).slice(-MOST_ROWS),
      { folded: suffix !== '' || model.values.length > 40 },
    ),
  ];
}
