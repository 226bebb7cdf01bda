import { checkGrey, levelRatios, ratioLimit, shiftNeeded, type Grey } from '@main/core/series/grey';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Method } from '@shared/procedures/forecasting/forecast/declaration';
import { figureText, termText } from '../../../common/equation-text';
import { inPercent, keyedTable, labelled } from '../../../common/tables';
import { periodAt, type Item } from '../item';

const GRADES = ['grey.grade1', 'grey.grade2', 'grey.grade3', 'grey.grade4'] as const;
const MOST_ROWS = 200;

export const figure = (value: number): string => figureText(value, 7);
export const term = (value: number): string => termText(value, 7);

/** The fitted x has no hat: after a combining accent, some fonts draw the superscript as boxes. */
export function greyEquation({ a, b, shift, values }: Grey): string[] {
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

type Checked = Pick<Grey, 'values' | 'fitted'>;

export function checkMeasures(model: Checked): Record<string, number> {
  const { c, p, grade, meanRelativeError } = checkGrey(model);
  return { C: c, P: p, grade, meanRelativeError };
}

interface Own {
  parameters: (readonly [title: Text, value: number])[];
  notes?: Message[];
  lines: string[];
  ratios?: ReturnType<typeof levelRatios>;
}

/** A grey model's parameters with the usual checks, its equation and its residuals. */
export function checkedBlocks(
  method: Method,
  item: Item,
  model: Checked,
  { parameters, notes = [], lines, ratios }: Own,
): Block[] {
  const checks = checkGrey(model);
  const { suffix } = item;
  const id = method === 'gm11' ? 'grey' : method;
  const named = { name: item.name, method: message(`forecast.method.${method}`) };
  const start = item.observed.length - model.values.length;
  return [
    keyedTable(
      `${id}${suffix}`,
      message('grey.title', named),
      {
        parameters: parameters.map(([title]) => labelled(title)),
        c: message('grey.c'),
        p: message('grey.p'),
        meanRelativeError: inPercent(message('grey.meanRelativeError')),
        relationalDegree: message('grey.relationalDegree'),
        grade: message('grey.grade'),
      },
      [{ ...checks, parameters: parameters.map(([, value]) => value), grade: message(GRADES[checks.grade - 1]) }],
      { notes: [...notes, message('grey.gradedBy')] },
    ),
    { type: 'equation', id: `${id}-equation${suffix}`, title: message('grey.equation', named), lines },
    keyedTable(
      `${id}-residuals${suffix}`,
      message('grey.residuals', named),
      {
        period: labelled(item.calendar.title),
        observed: message('series.observed'),
        fitted: message('series.fitted'),
        residual: 'residual',
        relativeError: inPercent(message('grey.relativeError')),
        ratio: ratios !== undefined && message('grey.ratio'),
        deviation: ratios !== undefined && message('grey.ratioDeviation'),
      },
      Array.from(model.values, (observed, k) => ({
        period: periodAt(item, start + k),
        observed,
        fitted: checks.fitted[k],
        residual: checks.residuals[k],
        relativeError: checks.relativeErrors[k],
        ratio: ratios?.ratios[k] ?? null,
        deviation: ratios?.deviations[k] ?? null,
      })).slice(-MOST_ROWS),
      { folded: suffix !== '' || model.values.length > 40 },
    ),
  ];
}

export function greyBlocks(item: Item, model: Grey, rolls: boolean): Block[] {
  return checkedBlocks('gm11', item, model, {
    parameters: [
      [message('grey.a'), model.a],
      [message('grey.b'), model.b],
    ],
    notes: [ratioNote(model), ...sentenceIf(rolls, 'grey.rolls', { count: model.values.length })],
    lines: greyEquation(model),
    ratios: levelRatios(model),
  });
}
