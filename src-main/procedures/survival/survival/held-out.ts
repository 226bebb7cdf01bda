import { studentQuantile } from '@main/core/statistics/distributions';
import { pickCases } from '@main/core/survival/follow-up';
import { totalsBy } from '@main/core/survival/score-tests';
import { comparePairs, concordanceOf, scoreAtHorizon, type HorizonScores } from '@main/core/survival/scores';
import type { Field } from '@main/modelling/field';
import { encode } from '@main/modelling/preprocessing/encode';
import { gainWithin, standingOf, type Standing } from '@main/modelling/scoring/standing';
import { overallChance, type Cohort, type SurvivalFit } from '@main/modelling/survival/fit-survival';
import { prognosisOf, riskGroupOf, timeText } from '@main/modelling/survival/prognosis';
import type { Fold } from '@main/modelling/validation/deal';
import { indices, joinIndices, pick } from '@shared/arrays/indices';
import { dot } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block, NoteBlock } from '@shared/output/blocks';
import { keyedTable, percentText, under } from '../../common/tables';
import type { Outcome } from '../../procedure';
import type { Part } from './coefficients';
import type { Options } from './read-cohort';
import { riskGroupPart } from './risk-groups';

/** Each fold helps to train the models that score the others. With no signal, that doubles the variance of the C-index. */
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

function intervalOf({ cIndex, influences }: Scored): number[] {
  const margin = SHARED_ROWS * marginOf(influences);
  return [Math.max(0, cIndex - margin), Math.min(1, cIndex + margin)];
}

const heldRows = (folds: Fold[]): Int32Array => joinIndices(folds.map(({ validation }) => validation));

/** Different folds' risk scores are on different scales, so pairs are compared only within a fold. */
export function scoreFolds(cohort: Cohort, folds: Fold[], fits: SurvivalFit[], cutoff: number | null): Scored {
  const { horizon } = cohort.settings;
  const rows = heldRows(folds);
  const [comparable, concordant, chances, flagged, groups] = Array.from(
    { length: 5 },
    () => new Float64Array(rows.length),
  );
  const places: Int32Array[] = [];
  const mostCuts = Math.max(...fits.map(({ model }) => model.groupCuts.length));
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
      // A fold with fewer groups than the others still has a highest.
      groups[start + row] = Math.round((riskGroupOf(model, risk) * mostCuts) / (model.groupCuts.length || 1));
    });
    places.push(indices(validation.length).map((row) => start + row));
    start += validation.length;
  });
  const cases = pickCases(cohort, rows);
  const { cIndex, influences } = concordanceOf({ comparable, concordant });
  return {
    name: message(`survival.method.${fits[0].model.method}`),
    cIndex,
    influences: totalsBy(cases.unit)(influences),
    ...scoreAtHorizon(cases, horizon, chances, flagged, places),
    groups,
  };
}

function judge([own, cox]: Scored[]): { verdict: Standing; note: NoteBlock; reading: Message[] } {
  const standing = (gain: number, margin: number): Standing => standingOf(gainWithin(gain, margin));
  const overChance = standing(own.cIndex - 0.5, SHARED_ROWS * marginOf(own.influences));
  const overCox =
    cox && standing(own.cIndex - cox.cIndex, marginOf(own.influences.map((value, row) => value - cox.influences[row])));
  const useful = overChance === 'better';
  const verdict = useful ? (overCox ?? overChance) : overChance;
  const text = message(useful ? `survival.verdict.${overCox ?? 'useful'}` : 'survival.verdict.useless');
  const tone = useful ? ({ better: 'good', same: 'plain', worse: 'warning' } as const)[verdict] : 'bad';
  const [low, high] = intervalOf(own);
  const reading = [
    message(useful ? 'survival.read.useful' : 'survival.read.useless', { cIndex: own.cIndex, low, high }),
    ...(cox ? [message(`survival.read.cox.${overCox}`, { cox: cox.cIndex })] : []),
  ];
  return { verdict, note: { type: 'note', id: 'verdict', tone, text }, reading };
}

function scoreBlocks(scored: Scored[], horizon: string): Block[] {
  const table = keyedTable(
    'scores',
    'survival.scores',
    {
      name: message('survival.model'),
      cIndex: message('survival.cIndex'),
      interval: under('stat.interval', 'lower', 'upper'),
      atHorizon: under(
        message('survival.atHorizon', { horizon }),
        'auc',
        'sensitivity',
        'specificity',
        message('survival.brier'),
      ),
    },
    scored.map((own) => ({
      name: own.name,
      cIndex: own.cIndex,
      interval: intervalOf(own),
      atHorizon: [own.auc, own.sensitivity, own.specificity, own.brier],
    })),
    { notes: [message('survival.scoresNote')] },
  );
  if (Number.isNaN(scored[0].auc)) return [table];
  return [
    table,
    {
      type: 'chart',
      id: 'roc',
      title: message('survival.roc', { horizon }),
      x: { title: message('survival.falseAlarms'), percent: true },
      y: { title: message('stat.sensitivity'), percent: true },
      series: scored.map(({ name, roc }) => ({ mark: 'line', name, ...roc })),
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
  { cutoff, seed, horizon: given }: Options,
): Part & Pick<Outcome, 'verdict' | 'methods'> & { note: NoteBlock } {
  const { riskGroups } = cohort.settings;
  const horizon = timeText(cohort.settings.horizon, time.unit);
  const [own, cox = own] = scored;
  const cases = pickCases(cohort, heldRows(folds));
  const groups = scored.map((one, at) =>
    riskGroupPart(cases, one, time, cohort.settings.horizon, at > 0 ? ':cox' : ''),
  );
  const { verdict, note, reading } = judge(scored);
  const measuresOf = (prefix: string, { cIndex, auc, sensitivity, specificity, brier }: Scored): [string, number][] =>
    Object.entries({ CIndex: cIndex, Auc: auc, Sensitivity: sensitivity, Specificity: specificity, Brier: brier }).map(
      ([name, value]) => [prefix + name, value],
    );
  const [{ count }] = groups;
  const sharesFolds = folds.some(
    ({ validation }) => new Set(pick(cohort.structure.groups, validation)).size < validation.length,
  );
  return {
    verdict,
    note,
    blocks: [...scoreBlocks(scored, horizon), ...groups.flatMap(({ blocks }) => blocks)],
    measures: {
      cIndex: own.cIndex,
      ...Object.fromEntries([...measuresOf('test', own), ...measuresOf('cox', cox)]),
      riskGroupsP: groups[0].p,
    },
    methods: [
      message('survival.methods.validation', { folds: folds.length, seed: String(seed) }),
      ...sentenceIf(sharesFolds, 'survival.methods.keptTogether'),
      message('survival.methods.scores', { horizon }),
      ...sentenceIf(given === null, 'survival.methods.medianHorizon'),
      message(cutoff === null ? 'survival.usualCutoff' : 'survival.givenCutoff', { cutoff: String(cutoff) }),
      message(count < riskGroups ? 'survival.methods.tiedGroups' : 'survival.methods.riskGroups', {
        groups: riskGroups,
      }),
      ...sentenceIf(scored.length > 1, 'survival.methods.rival'),
    ],
    reading: [
      ...reading,
      ...sentenceIf(!Number.isNaN(own.auc), 'survival.read.horizon', {
        horizon,
        auc: own.auc,
        sensitivity: percentText(own.sensitivity),
        specificity: percentText(own.specificity),
      }),
    ],
    warnings: [],
  };
}
