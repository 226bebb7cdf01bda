import { columnOf, columnsOf, type Matrix } from '@main/core/algebra/matrix';
import { predictAverage } from '@main/core/network/predict';
import { bisect } from '@main/core/optimisers/bisect';
import { survivalAt } from '@main/core/survival/kaplan-meier';
import { softplus, withTimeCode } from '@main/core/survival/losses';
import { riskOf } from '@main/core/survival/partial-likelihood';
import { countUpTo } from '@shared/arrays/ascending';
import { indices } from '@shared/arrays/indices';
import { message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Axis, ChartBlock, Series } from '@shared/output/chart';
import { settingText } from '@shared/output/format-number';
import { keyedTable, labelled } from '@shared/output/tables';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type Column, type Table } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import type { Field } from '../field';
import { matchInputs } from '../match-inputs';
import { encode } from '../preprocessing/encode';
import type { SurvivalModel } from './survival-model';

const CURVE_POINTS = 100;

/** A time as it would be typed: a computed 16.700000000000003 is 16.7. */
export function timeText(time: number, unit = ''): string {
  return `${time < 1e6 ? settingText(time) : Math.round(time)} ${unit}`.trim();
}

/** What a model says of some rows. A higher risk means an earlier event. */
export interface Prognosis {
  risks: Float64Array;
  survival(this: void, row: number, time: number): number;
}

/** The hazard is constant within an interval. The risk is the time that is expected to be lost before the last ends. */
function byIntervals(outputs: Float64Array[], ends: number[], logOdds: number[]): Prognosis {
  const hazards = outputs.map((column, interval) => column.map((output) => softplus(output + logOdds[interval])));
  const survival = (row: number, time: number): number => {
    let hazard = 0;
    for (let interval = 0, start = 0; interval < ends.length && start <= time; start = ends[interval++])
      hazard += hazards[interval][row] * (time >= ends[interval] ? 1 : (time - start) / (ends[interval] - start));
    return Math.exp(-hazard);
  };
  const lost = (row: number): number =>
    ends.reduce(
      (sum, end, at) => sum + (end - (ends[at - 1] ?? 0)) * (1 - survival(row, (end + (ends[at - 1] ?? 0)) / 2)),
      0,
    );
  return { risks: outputs[0].map((_, row) => lost(row)), survival };
}

export function prognosisOf(
  { predictor: { members }, curve }: Pick<SurvivalModel, 'predictor' | 'curve'>,
  x: Matrix,
): Prognosis {
  if ('ends' in curve) {
    const { form, ends, logOdds } = curve;
    const at = (interval: number): Float64Array =>
      predictAverage(
        members,
        withTimeCode(x, () => interval, ends.length),
      ).values;
    return byIntervals(
      form === 'intervals' ? columnsOf(predictAverage(members, x)) : [...ends.keys()].map(at),
      ends,
      logOdds,
    );
  }
  const risks = columnOf(predictAverage(members, x), 0);
  if (curve.form === 'weibull')
    return { risks, survival: (row, time) => Math.exp(-Math.exp(curve.shape * Math.log(time) + risks[row])) };
  if (curve.form === 'accelerated')
    return { risks, survival: (row, time) => survivalAt(curve, Math.log(time) + risks[row]) };
  const factors = risks.map((risk) => (curve.form === 'single-point' ? softplus(risk + curve.logOdds) : riskOf(risk)));
  return {
    risks,
    survival: (row, time) => Math.exp(-(curve.hazard[countUpTo(curve.time, time) - 1] ?? 0) * factors[row]),
  };
}

/** NaN if the curve stays above a half for as long as anyone was followed. */
function medianOf({ survival }: Prognosis, row: number, last: number): number {
  if (survival(row, last) > 0.5) return NaN;
  return Number(bisect((time) => survival(row, time) > 0.5, 0, last).toPrecision(8));
}

/** From 0, the lowest risk. */
export const riskGroupOf = ({ groupCuts }: SurvivalModel, risk: number): number => countUpTo(groupCuts, risk, true);

const prognosisFor = (model: SurvivalModel, fields: Field[]): Prognosis =>
  prognosisOf(model, encode(model, fields, indices(fields[0].values.length)));

/** `predicted` is the chance of staying free of the event until the horizon. */
export function prognosisColumns(model: SurvivalModel, fields: Field[]): Column[] {
  const prognosis = prognosisFor(model, fields);
  const { risks, survival } = prognosis;
  const about = { name: variableTitle(model.time), time: timeText(model.horizon), groups: model.groupCuts.length + 1 };
  return Object.entries({
    predicted: risks.map((_, row) => survival(row, model.horizon)),
    median_time: risks.map((_, row) => medianOf(prognosis, row, model.time.last)),
    risk_score: risks,
    risk_group: risks.map((risk) => riskGroupOf(model, risk) + 1),
  }).map(([name, values]) =>
    numberColumn(name, values, { role: 'none', caption: captionOf(name === 'predicted' ? 'survival' : name, about) }),
  );
}

export function curveSeries({ survival }: Prognosis, row: number, last: number): Series & { mark: 'line' } {
  const x = Array.from({ length: CURVE_POINTS + 1 }, (_, point) => (point * last) / CURVE_POINTS);
  return { mark: 'line', x, y: x.map((time) => survival(row, time)) };
}

export function survivalAxes(time: Pick<Field, 'name' | 'label' | 'unit'>): Record<'x' | 'y', Axis> {
  return {
    x: { title: variableTitle(time) },
    y: { title: message('survival.survival'), percent: true, range: [0, 1.02] },
  };
}

/** The figures and the curve of a table's one case. */
export function prognosisBlocks(model: SurvivalModel, oneCase: Table): Block[] {
  const fields = matchInputs(model.inputs, oneCase);
  const [chance, median, , group] = prognosisColumns(model, fields).map(({ values }) => Number(values[0]));
  const chart: ChartBlock = {
    type: 'chart',
    id: 'curve',
    title: message('survival.predictedCurve'),
    ...survivalAxes(model.time),
    series: [curveSeries(prognosisFor(model, fields), 0, model.time.last)],
  };
  const answer = keyedTable('answer', 'whatIf.answer', { name: labelled(''), value: message('heading.value') }, [
    {
      name: message('survival.survivalAt', { horizon: timeText(model.horizon, model.time.unit) }),
      value: { value: chance, format: 'percent' },
    },
    { name: message('survival.median'), value: median },
    { name: message('survival.riskGroupOf', { count: model.groupCuts.length + 1 }), value: group },
  ]);
  return [answer, chart];
}
