import { sizeOf, withoutNoise, type Cases } from '@main/core/statistics/cases';
import { bestCutoff, eachCut } from '@main/core/statistics/cutoff';
import { casesByGroup } from '@main/core/statistics/group-tests';
import { Ordered } from '@main/core/statistics/order-statistics';
import { passingBoth } from '@main/core/statistics/rank-tests';
import { inflationOf, resemblanceOf } from '@main/core/statistics/resemblance';
import { rocArea, type Area } from '@main/core/statistics/roc-area';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { Series } from '@shared/output/chart';
import type { roc } from '@shared/procedures/descriptives/roc/declaration';
import type { Dependence } from '@shared/structure/dependence';
import { classesOf, eventClass } from '@shared/structure/event-class';
import { weightsOf } from '@shared/structure/weights';
import { columnNamed } from '@shared/table/table';
import {
  areTheGroups,
  arrangementOf,
  dependenceFor,
  independenceSentence,
  keepToGroups,
  structureNames,
} from '../../common/arrangement';
import { keyedTable, labelled, measuresOf, percentText, pText, titleOf, under } from '../../common/tables';
import { groupsOf, numericColumns, type Groups } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { trendTest, unitMeans } from '../compare-groups/dependent';

const MOST = { curves: 8, points: 300, sentences: 3 };

const LEVEL = 0.05;

/** From the highest cut-off down, without the points that are too close to tell apart. */
function curveOf(own: Ordered, others: Ordered): Record<'x' | 'y', number[]> {
  const [x, y] = [[1], [1]];
  eachCut(own, others, (_, missed, passed) => {
    if (x.at(-1)! + y.at(-1)! - (2 - missed - passed) < 2 / MOST.points) return;
    x.push(1 - passed);
    y.push(1 - missed);
  });
  return { x: [0, ...x.toReversed()], y: [0, ...y.toReversed()] };
}

function areaOf(
  cases: Cases,
  groups: Groups,
  dependence: Dependence,
): { area: Area; allowance?: 'clustered' | 'series' } {
  const { values: classes } = groups;
  const arrangement = arrangementOf(dependence, [cases.values, classes]);
  const units = arrangement?.units;
  if (units && !areTheGroups(units, classes)) {
    const means = keepToGroups(units, classes) ? unitMeans(cases, groups, units) : undefined;
    return { area: rocArea(cases, classes, { units, unitMeans: means }), allowance: 'clustered' };
  }
  const net = arrangement && !units ? trendTest(cases, groups, arrangement) : undefined;
  if (!arrangement || !net) return { area: rocArea(cases, classes, {}) };
  const resemblance = resemblanceOf(cases, arrangement) * resemblanceOf({ values: classes }, arrangement);
  const area = rocArea(cases, classes, { inflation: inflationOf(resemblance, arrangement) });
  return { area: { ...area, p: passingBoth(area.p, net.figures.p) }, allowance: 'series' };
}

export const run: Procedure<typeof roc> = (table, options) => {
  const groups = groupsOf(columnNamed(table, options.target[0]), Infinity);
  const { column: target, labels } = groups;
  if (labels.length !== 2) throw new UserError('stat.needsTwoClasses', { name: target.name, count: labels.length });
  const [dependence, weights] = [dependenceFor(table, options), weightsOf(table)];
  const counts = casesByGroup({ values: groups.values, weights }, groups.values, 2).map(sizeOf);
  const named = classesOf(target).map((own, place) => ({ ...own, count: counts[place] }));
  const positive = eventClass(named, options.positive);
  const classes = groups.values.map((place) => Math.abs(place - positive));

  const all = numericColumns(table, options.variables).map((column) => {
    const cases = { values: withoutNoise(column.values), weights };
    const [own, others] = casesByGroup(cases, classes, 2).map((part) => new Ordered(part));
    return { column, cases, own, others };
  });
  const curves = all
    .filter(({ own, others }) => own.n * others.n > 0)
    .map((curve) => {
      const { area, allowance } = areaOf(curve.cases, { ...groups, values: classes }, dependence);
      const { cutoff, sensitivity, specificity } = bestCutoff(curve.own, curve.others, area.auc >= 0.5);
      return { ...curve, allowance, figures: { ...area, cutoff, sensitivity, specificity } };
    })
    .sort((a, b) => Math.abs(b.figures.auc - 0.5) - Math.abs(a.figures.auc - 0.5));
  const empty = all.filter(({ own, others }) => own.n * others.n === 0).map(({ column }) => titleOf(column));
  if (curves.length === 0) throw new UserError('rocAnalysis.empty', { names: empty });

  const series = curves
    .slice(0, MOST.curves)
    .map(({ column, own, others }): Series => ({ mark: 'line', name: titleOf(column), ...curveOf(own, others) }));
  const allowances = [...new Set(curves.flatMap(({ allowance }) => allowance ?? []))].map((allowance) =>
    message(`rocAnalysis.${allowance}`, structureNames(table)),
  );
  return {
    blocks: [
      keyedTable(
        'areas',
        'rocAnalysis.table',
        {
          name: 'variable',
          auc: 'auc',
          se: 'se',
          p: 'p',
          limits: under('stat.interval', 'lower', 'upper'),
          best: under('rocAnalysis.best', 'value', 'sensitivity', 'specificity'),
          sizes: under('stat.n', labelled(labels[positive]), labelled(labels[1 - positive])),
        },
        curves.map(({ column, figures, own, others }) => ({
          ...figures,
          name: titleOf(column),
          limits: [figures.lower95, figures.upper95],
          best: [figures.cutoff, figures.sensitivity, figures.specificity],
          sizes: [own.n, others.n],
        })),
        { notes: [message('rocAnalysis.note', { label: labels[positive] }), ...allowances] },
      ),
      {
        type: 'chart',
        id: 'roc',
        title: message('rocAnalysis'),
        x: { title: message('rocAnalysis.falseAlarms'), range: [0, 1] },
        y: { title: message('stat.sensitivity'), range: [0, 1.02] },
        series,
        guides: [{ along: 'diagonal' }],
      },
    ],
    measures: measuresOf(curves.map(({ column, figures }) => [column.name, figures])),
    warnings: sentenceIf(empty.length > 0, 'rocAnalysis.empty', { names: empty }),
    methods: [
      message('rocAnalysis.positive', { label: labels[positive] }),
      message('rocAnalysis.tested'),
      ...sentenceIf(empty.length > 0, 'stat.untested', { names: empty }),
      ...allowances,
      ...independenceSentence(table, options),
    ],
    reading: curves
      .slice(0, MOST.sentences)
      .map(({ column, figures: { auc, p, lower95, upper95, cutoff, sensitivity, specificity } }) =>
        message(p < LEVEL ? 'rocAnalysis.reading' : 'rocAnalysis.useless', {
          name: titleOf(column),
          label: labels[positive],
          rule: message(auc >= 0.5 ? 'stat.above' : 'stat.below', { cutoff }),
          auc,
          p: pText(p),
          lower95,
          upper95,
          sensitivity: percentText(sensitivity),
          specificity: percentText(specificity),
        }),
      ),
  };
};
