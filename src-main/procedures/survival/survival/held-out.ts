import { studentQuantile } from '@main/core/statistics/distributions';
import { pickCases } from '@main/core/survival/follow-up';
import { logRank } from '@main/core/survival/kaplan-meier';
import { totalsBy } from '@main/core/survival/score-tests';
import { comparePairs, concordanceOf, scoreAtHorizon, type HorizonScores } from '@main/core/survival/scores';
import type { Field } from '@main/modelling/field';
import { encode } from '@main/modelling/preprocessing/encode';
import { gainWithin, standingOf, type Standing } from '@main/modelling/scoring/standing';
import { overallChance, type Cohort, type SurvivalFit } from '@main/modelling/survival/fit-survival';
import { prognosisOf, riskGroupOf, timeText } from '@main/modelling/survival/prognosis';
import type { Fold } from '@main/modelling/validation/deal';
import { indices, joinIndices, pick, thinned } from '@shared/arrays/indices';
import { dot } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { labelled, percentText, pText, tableBlock, under } from '../../common/tables';
import type { Outcome } from '../../procedure';
import type { Part } from './coefficients';
import { armsChart, armsOf, armsTable } from './curves';

const MOST_ROC_POINTS = 400;
/** With no signal, every two folds meet twice, once as teacher and once as test, which doubles the score's variance. */
const SHARED_ROWS = Math.SQRT2;

/** One method's scores over the held-out rows of every fold, in the folds' order. */
export interface Scored extends HorizonScores {
  name: Message;
  cIndex: number;
  /** By unit, where cases are clustered. */
  influences: Float64Array;
  groups: Float64Array;
}

const marginOf = (influences: Float64Array): number =>
  studentQuantile(0.975, influences.length - 1) * Math.sqrt(dot(influences, influences));
const heldRows = (folds: Fold[]): Int32Array => joinIndices(folds.map(({ validation }) => validation));

/** Different folds' risk scores are on different scales, so pairs are compared only within a fold. */
export function scoreFolds(cohort: Cohort, folds: Fold[], fits: SurvivalFit[], cutoff: number | null): Scored {
  const { horizon } = cohort.settings;
  const rows = heldRows(folds);
  const [comparable, concordant, chances, flagged, groups] = Array.from(
    { length: 5 },
    () => new Float64Array(rows.length),
  );
  let start = 0;
  folds.forEach(({ train, validation }, index) => {
    const { model } = fits[index];
    const { risks, survival } = prognosisOf(model, encode(model, cohort.inputs, validation));
    const pairs = comparePairs(pickCases(cohort, validation), risks);
    comparable.set(pairs.comparable, start);
    concordant.set(pairs.concordant, start);
    const threshold = cutoff ?? overallChance(cohort, train);
    risks.forEach((risk, row) => {
      chances[start + row] = 1 - survival(row, horizon);
      flagged[start + row] = Number(chances[start + row] >= threshold);
      groups[start + row] = riskGroupOf(model, risk);
    });
    start += validation.length;
  });
  const cases = pickCases(cohort, rows);
  const { cIndex, influences } = concordanceOf({ comparable, concordant });
  return {
    name: message(`survival.method.${fits[0].model.method}`),
    cIndex,
    influences: totalsBy(cases.unit)(influences),
    ...scoreAtHorizon(cases, horizon, chances, flagged),
    groups,
  };
}

function judge([own, cox]: Scored[]): { verdict: Standing; note: Block } {
  const standing = (gain: number, margin: number): Standing => standingOf(gainWithin(gain, margin));
  const overChance = standing(own.cIndex - 0.5, SHARED_ROWS * marginOf(own.influences));
  const overCox =
    cox && standing(own.cIndex - cox.cIndex, marginOf(own.influences.map((value, row) => value - cox.influences[row])));
  const values = { method: own.name, cIndex: own.cIndex, cox: cox?.cIndex ?? NaN };
  const useful = overChance === 'better';
  const verdict = useful ? (overCox ?? overChance) : overChance;
  const text = message(useful ? `survival.verdict.${overCox ?? 'useful'}` : 'survival.verdict.useless', values);
  const tone = useful ? ({ better: 'good', same: 'plain', worse: 'warning' } as const)[verdict] : 'bad';
  return { verdict, note: { type: 'note', id: 'verdict', tone, text } };
}

function scoreBlocks(scored: Scored[], horizon: string, cutoff: number | null): Block[] {
  const table = tableBlock(
    'scores',
    'survival.scores',
    [
      labelled(''),
      message('survival.cIndex'),
      ...under('stat.interval', 'lower', 'upper'),
      ...under(
        message('survival.atHorizon', { horizon }),
        'auc',
        'sensitivity',
        'specificity',
        message('survival.brier'),
      ),
    ],
    scored.map(({ name, cIndex, influences, auc, sensitivity, specificity, brier }) => {
      const margin = marginOf(influences);
      return [
        name,
        cIndex,
        Math.max(0, cIndex - margin),
        Math.min(1, cIndex + margin),
        auc,
        sensitivity,
        specificity,
        brier,
      ];
    }),
    {
      notes: [
        message('survival.scoresNote'),
        cutoff === null
          ? message('survival.usualCutoff')
          : message('survival.givenCutoff', { cutoff: percentText(cutoff) }),
      ],
    },
  );
  const series = scored.map(({ name, roc }) => {
    const shown = [0, ...thinned(indices(roc.x.length), MOST_ROC_POINTS), roc.x.length - 1];
    return { mark: 'line' as const, name, x: [...pick(roc.x, shown)], y: [...pick(roc.y, shown)] };
  });
  const axes = {
    x: { title: message('survival.falseAlarms'), percent: true },
    y: { title: message('stat.sensitivity'), percent: true },
  };
  return [
    table,
    {
      type: 'chart',
      id: 'roc',
      title: message('survival.roc', { horizon }),
      ...axes,
      series,
      guides: [{ along: 'diagonal' }],
    },
  ];
}

/** `scored` is the chosen method, and then Cox unless that is it. */
export function heldOutPart(
  cohort: Cohort,
  time: Field,
  folds: Fold[],
  scored: Scored[],
  cutoff: number | null,
): Part & Pick<Outcome, 'verdict'> {
  const { horizon, riskGroups } = cohort.settings;
  const [own, cox = own] = scored;
  const cases = pickCases(cohort, heldRows(folds));
  const middle = Array.from({ length: riskGroups - 2 }, (_, at) =>
    riskGroups === 3 ? message('survival.mediumRisk') : message('survival.middleRisk', { number: at + 2 }),
  );
  const names = [message('survival.lowRisk'), ...middle, message('survival.highRisk')];
  const tests = scored.map(({ groups }) => logRank(cases, groups, riskGroups));
  const groupBlocks = scored.flatMap(({ name: method, groups }, at) => {
    const arms = armsOf(cases, groups, names);
    const { chiSquare, df, p } = tests[at];
    const suffix = at > 0 ? ':cox' : '';
    const title = message('survival.riskGroupsBy', { method });
    const notes = [
      message('survival.groupsNote'),
      ...sentenceIf(df > 0, 'survival.groupsTest', { chiSquare, p: pText(p) }),
    ];
    return [
      armsChart(`risk-curves${suffix}`, title, arms, time),
      armsTable(`risk-groups${suffix}`, title, arms, horizon, notes),
    ];
  });
  const { verdict, note } = judge(scored);
  const measuresOf = (prefix: string, { cIndex, auc, sensitivity, specificity, brier }: Scored): [string, number][] =>
    Object.entries({ CIndex: cIndex, Auc: auc, Sensitivity: sensitivity, Specificity: specificity, Brier: brier }).map(
      ([name, value]) => [prefix + name, value],
    );
  return {
    verdict,
    blocks: [note, ...scoreBlocks(scored, timeText(horizon), cutoff), ...groupBlocks],
    measures: {
      cIndex: own.cIndex,
      ...Object.fromEntries([...measuresOf('test', own), ...measuresOf('cox', cox)]),
      riskGroupsP: tests[0].p,
    },
    reading: [
      message('survival.read.cIndex', { share: percentText(own.cIndex) }),
      message('survival.read.horizon', {
        horizon: timeText(horizon),
        auc: own.auc,
        sensitivity: percentText(own.sensitivity),
        specificity: percentText(own.specificity),
      }),
    ],
    warnings: [],
  };
}
