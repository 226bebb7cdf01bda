import { checkGrey, ratioLimit, shiftNeeded, type Grey } from '@main/core/series/grey';
import { message, type Message } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import { periodAt, type Item } from './item';

const GRADES = ['grey.grade1', 'grey.grade2', 'grey.grade3', 'grey.grade4'] as const;
const MOST_ROWS = 200;

const figure = (value: number): string => String(Number(value.toPrecision(7))).replace('-', '−');
const term = (value: number): string => `${value < 0 ? '−' : '+'} ${figure(Math.abs(value))}`;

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
    {
      type: 'table',
      id: `grey${suffix}`,
      title: message('grey.title', { name }),
      columns: figures.map(([label]) => ({ label })),
      rows: [figures.map(([, value]) => value)],
      notes: [
        ratioNote(model),
        ...(rolls ? [message('grey.rolls', { count: model.values.length })] : []),
        message('grey.gradeNote'),
      ],
    },
    {
      type: 'equation',
      id: `grey-equation${suffix}`,
      title: message('grey.equation', { name }),
      lines: equationLines(model),
    },
    {
      type: 'table',
      id: `grey-residuals${suffix}`,
      title: message('grey.residuals', { name }),
      columns: [
        { label: item.calendar.title },
        { label: message('series.observed') },
        { label: message('series.fitted') },
        { label: message('grey.residual') },
        { label: message('grey.relativeError'), format: 'percent' },
        { label: message('grey.ratio') },
        { label: message('grey.ratioDeviation') },
      ],
      rows: Array.from(model.values, (value, k) => [
        periodAt(item, start + k),
        value,
        ...[checks.fitted, checks.residuals, checks.relativeErrors, checks.ratios, checks.ratioDeviations].map(
          (column) => column[k],
        ),
      ]).slice(-MOST_ROWS),
      folded: suffix !== '' || model.values.length > 40,
    },
  ];
}
