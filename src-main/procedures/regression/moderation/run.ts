import { meanOf } from '@main/core/statistics/cases';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { formatNumber } from '@shared/output/format-number';
import type { moderation } from '@shared/procedures/regression/moderation/declaration';
import { columnNamed, type Table } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { keyedTable, labelled, measuresOf, pText, under } from '../../common/tables';
import { titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { orBlank } from '../classical';
import { gainsOf, presentEquations, type Gain } from '../equation-tables';
import { equationSample, fitEquations, hasTwoValues, oneColumn } from '../equations';
import { limitsOf, testText } from '../net-report';
import type { TermColumn } from '../term-columns';
import { categoryWithoutSlope, probesOf, productsOf, simpleSlopes, type Line, type Probe } from './slopes';

const MOST_CATEGORIES = 8;

type Names = Record<'x' | 'y' | 'w', Text>;

/** Gives a probe at one of a number's two codes that code's label. */
function inWords(table: Table, [name]: string[]): <P extends Probe>(probe: P) => P {
  const column = columnNamed(table, name);
  const labels = isCategorical(column) ? [] : (column.valueLabels ?? []);
  return (probe) => ({
    ...probe,
    label: labels.find(({ value }) => String(value) === probe.label)?.label ?? probe.label,
  });
}

function slopeBlocks(lines: Line[], ends: Probe[], names: Names, axis: Text): Block[] {
  return [
    keyedTable(
      'slopes',
      message('moderation.slopes', names),
      { label: labelled(names.w), figures: ['b', 'se', 't'], p: 'p', limits: under('stat.interval', 'lower', 'upper') },
      lines.map((line) => ({
        label: line.label,
        figures: [line.b, line.se, line.t].map(orBlank),
        p: orBlank(line.p),
        limits: Object.values(limitsOf(line)).map(orBlank),
      })),
    ),
    {
      type: 'chart',
      id: 'slope-chart',
      title: message('moderation.chart', names),
      x: { title: axis, scale: 'category' },
      y: { title: names.y },
      series: lines.map(({ label, heightAt }) => ({
        mark: 'line-points',
        name: message('moderation.line', { name: names.w, label }),
        x: ends.map((end) => end.label),
        y: ends.map(({ at }) => heightAt(at[0])),
      })),
    },
  ];
}

/** Slopes that differ only in whether they are significant are no evidence of moderation, so they are quoted only after it. */
function readingOf(gain: Gain, lines: Line[], names: Names): Message[] {
  if (Number.isNaN(gain.p)) return [message('inference.untested', { names: [names.w] })];
  const values = { ...names, gain: formatNumber(gain.r2, 'number', 3), test: testText(gain) };
  if (gain.p >= 0.05) return [message('moderation.none', values)];
  const slopes = lines
    .filter(({ p }) => p >= 0)
    .map(({ label, b, p }) =>
      message(`moderation.slope.${p >= 0.05 ? 'flat' : b > 0 ? 'rises' : 'falls'}`, {
        ...names,
        label,
        b,
        p: pText(p),
      }),
    );
  return [message('moderation.found', values), ...slopes];
}

export const run: Procedure<typeof moderation> = (table, options) => {
  const { target, inputs, moderator, covariates } = options;
  const sample = equationSample(table, [...target, ...inputs, ...moderator, ...covariates], options);
  const shifted: Text[] = [];
  const centred = ({ values, term }: TermColumn): TermColumn => {
    if (!options.centre || options.standardise || hasTwoValues(values)) return { values, term };
    const centre = meanOf({ values, weights: sample.weights });
    shifted.push(term.title);
    return { values: values.map((value) => value - centre), term };
  };
  const outcome = oneColumn(sample, target);
  const x = centred(oneColumn(sample, inputs));
  const w = sample.columns(moderator).map(centred);
  if (w.length >= MOST_CATEGORIES)
    throw new UserError('stat.tooManyGroups', { name: moderator[0], count: w.length + 1, max: MOST_CATEGORIES });
  const names = { x: x.term.title, y: outcome.term.title, w: titlesOf(table, moderator)[0] };
  const flat = categoryWithoutSlope(x, w);
  if (flat) throw new UserError('moderation.noSlope', { ...names, label: inWords(table, moderator)(flat).label });
  const held = sample.columns(covariates);
  const main = [...held, x, ...w];
  const steps = [held, main, [...main, ...productsOf(x, w)]].filter(({ length }) => length > 0);
  const fitted = fitEquations(
    sample,
    steps.map((terms) => ({ outcome, terms })),
    options.errors,
  );
  const gains = gainsOf(fitted.fits);
  const [model, gain] = [fitted.fits.at(-1)!, gains.at(-1)!];
  const errors = typeof fitted.errors === 'object' ? 'auto' : fitted.errors;
  const lines = simpleSlopes(sample, model, x, w, errors).map(inWords(table, moderator));
  const shown = presentEquations(sample, fitted, options, message('moderation.title', names), gains);
  const probes = probesOf([x], sample.weights).map(inWords(table, inputs));
  return {
    blocks: [
      shown.table,
      ...slopeBlocks(lines, [probes[0], probes.at(-1)!], names, titlesOf(table, inputs)[0]),
      ...shown.details,
    ],
    estimates: shown.estimates,
    measures: {
      ...measuresOf([
        ...model.terms.map(({ term }, place): [string, object] => [term.key, model.coefficients[place]]),
        ...lines.map(({ b, se, t, p }, at): [string, object] => [`slope${at + 1}`, { b, se, t, p }]),
      ]),
      ...gain,
      r2: model.r2,
      r2Change: gain.r2,
      n: sample.n,
    },
    warnings: sample.warnings,
    methods: [
      ...sentenceIf(held.length > 0, 'equations.covariates.methods', { names: titlesOf(table, covariates) }),
      ...sentenceIf(shifted.length > 0, 'moderation.centred', { names: shifted }),
      ...[x, ...w].flatMap(({ values, term }) =>
        sentenceIf(hasTwoValues(values) && !values.includes(0), 'moderation.uncentred', { name: term.title }),
      ),
      message('moderation.probed', { ...names, labels: lines.map(({ label }) => label) }),
      ...shown.methods,
    ],
    reading: readingOf(gain, lines, names),
  };
};
