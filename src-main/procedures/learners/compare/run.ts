import { readModelFrame, type ModelFrame } from '@main/modelling/model-frame';
import { chosenCase } from '@main/modelling/explanation/explain';
import { heldOutInOriginal } from '@main/modelling/fit-model';
import { combine, type BestDetails, type Entry } from '@main/modelling/learners/best';
import type { NetworkSettings } from '@main/modelling/learners/network/settings';
import { MOST_UNSCREENED } from '@main/modelling/preprocessing/screening';
import { errorColumn } from '@main/modelling/report/findings';
import { testedColumns } from '@main/modelling/report/test-columns';
import { tuningMethod } from '@main/modelling/report/write-up';
import { runStudy, type Round, type Study } from '@main/modelling/study';
import { attempt, FailureError, type Failure } from '@shared/errors';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { formatNumber } from '@shared/output/format-number';
import { outlineOfTable, type OptionsOf } from '@shared/procedures/declaration';
import { canLearn } from '@shared/procedures/learner-tags';
import { USUAL_RIVALS, type compare } from '@shared/procedures/learners/compare/declaration';
import { rivalsOf, type Rival } from '@shared/procedures/learners/compare/rivals';
import { isSingleNetwork } from '@shared/procedures/learners/network/declaration';
import type { Table } from '@shared/table/table';
import { checkTask, presentStudy, type OwnParts } from '../../common/run-learner';
import { percentText } from '../../common/tables';
import type { Procedure, ProcedureContext } from '../../procedure';
import { contestant, leaderboardChart, leaderboardTable, rank, type Contestant } from '../leaderboard';
import { candidatesFor, stopsEarly } from '../network/candidates';
import { modelTable } from '../parts';
import { comparisonFigures, measuresParts } from './figures';
import { settingsParts } from './settings';

const SIGNIFICANCE = 0.05;
/** No line can give a learner this name. */
const SAVED = ':final';

type Options = OptionsOf<typeof compare>;

const turnOf = ({ id }: Rival): number => (USUAL_RIVALS as readonly string[]).concat(id).indexOf(id);
const isAutomaticNetwork = ({ learner, configuration }: Rival): boolean =>
  learner === 'network' && !isSingleNetwork(configuration?.settings ?? {});
const roundsOf = <Details>({ final, scored }: Study<Details>): Round<Details>[] => [...new Set([final, ...scored])];
const isWhole = (study: Study<BestDetails>): boolean =>
  !study.stopped && !roundsOf(study).some(({ chosen }) => chosen.details.isLate);

function entryOf({ learner, configuration }: Rival, frame: ModelFrame): Entry {
  if (!configuration) return { learner };
  if (learner !== 'network') return { learner, candidates: [configuration.settings] };
  const settings = { ...configuration.settings, radial: false } as NetworkSettings & { restarts: number };
  const candidates = candidatesFor(frame, settings, settings.restarts);
  return { learner, candidates, stopsEarly: stopsEarly(settings, frame.rows.length) };
}

/** One learner after another, each on every split. Only the first may run past the deadline, so one that is to be kept goes first. */
async function holdContest(
  table: Table,
  frame: ModelFrame,
  rivals: Rival[],
  options: Options,
  context: ProcedureContext,
): Promise<{ finished: Contestant<BestDetails>[]; warnings: Message[] }> {
  const deadline = Date.now() + 1000 * options.budget;
  const isKept = ({ id }: Rival): number => Number(id === options.keep);
  const chosen = rivals.toSorted((a, b) => isKept(b) - isKept(a) || turnOf(a) - turnOf(b));
  const suitable = chosen.filter(({ learner }) => canLearn(learner, frame.task));
  if (suitable.length === 0 || options.keep) checkTask(chosen[0].learner, frame);
  // Only the automatic network has use for soft steps, but learners that may be blended must share their columns.
  const reshapes = (rival: Rival): boolean =>
    frame.inputs.length > MOST_UNSCREENED || (options.keep ? [rival] : suitable).some(isAutomaticNetwork);
  const finished: Contestant<BestDetails>[] = [];
  const refusals: Failure[] = [];
  const warnings: Message[] = [];
  const unfinished: Text[] = [];
  for (const rival of suitable) {
    const { id, name } = rival;
    const isFirst = finished.length === 0;
    const isOver = (): boolean => !isFirst && (context.shouldStop() || Date.now() > deadline);
    const request = {
      learner: 'best' as const,
      candidates: [{ learners: [entryOf(rival, frame)], blend: false, ...(!isFirst && { deadline }) }],
      targetScaling: 'zscore' as const,
      reshapes: reshapes(rival),
      skipsBaseline: !isFirst,
      label: message('compare.training', {
        learner: name,
        place: suitable.indexOf(rival) + 1,
        count: suitable.length,
      }),
    };
    const tried = isOver() ? undefined : await attempt(() => runStudy({ ...request, table, frame, options }, context));
    if (tried && 'failure' in tried) {
      if (tried.failure.kind !== 'user' || isKept(rival)) throw new FailureError(tried.failure);
      refusals.push(tried.failure);
      warnings.push(message('compare.refused', { learner: name, reason: tried.failure.detail }));
    } else if (tried && (isFirst || isWhole(tried.value))) finished.push(contestant(id, name, tried.value));
    else unfinished.push(name);
    if (finished.length > 0) context.show?.(leaderboardTable(rank(finished)));
  }
  if (finished.length === 0) throw new FailureError(refusals[0]);
  const unsuitable = chosen.filter((rival) => !suitable.includes(rival)).map(({ name }) => name);
  warnings.push(...sentenceIf(unsuitable.length > 0, 'compare.unsuitable', { names: unsuitable }));
  return {
    finished,
    warnings: [...warnings, ...sentenceIf(unfinished.length > 0, 'compare.unfinished', { names: unfinished })],
  };
}

/** In every split, the choice or blend is made from that split's training rows alone. */
function combined(studies: Study<BestDetails>[], blend: boolean): Study<BestDetails> {
  const [first] = studies;
  const merged = new Map(
    roundsOf(first).map((round, index) => {
      const entrants = studies.flatMap((study) => roundsOf(study)[index].chosen.details.entrants);
      const { predictor, heldOut, ...fit } = combine(entrants, round.chosen.details.truth, blend);
      const model = { ...round.chosen.model, predictor };
      const chosen = { ...round.chosen, ...fit, model, heldOut: heldOutInOriginal(model, round.split, heldOut) };
      const order = { ...round.order, settings: { learners: entrants.map(({ entry }) => entry), blend } };
      return [round, { ...round, chosen, fits: [chosen], order }];
    }),
  );
  return { ...first, final: merged.get(first.final)!, scored: first.scored.map((round) => merged.get(round)!) };
}

function ownParts(
  study: Study<BestDetails>,
  finished: Contestant<BestDetails>[],
  rivals: Rival[],
  options: Options,
): OwnParts {
  const { model, details } = study.final.chosen;
  const shares = finished.map((_, index) => details.shares[index] ?? 0);
  const isChosen = finished.length > 1 && !options.keep;
  const made = isChosen ? [contestant(SAVED, message('compare.saved'), study)] : [];
  const places = rank(finished, made);
  const learners = places.filter(({ study: own }) => own !== made[0]?.study);
  const [leader] = learners;
  const tested = leader.rows.length > 0;
  const parts = finished.map(({ name }, index) => ({ name, share: shares[index] })).filter(({ share }) => share > 0);
  const mixture = parts
    .sort((a, b) => b.share - a.share)
    .map(({ name, share }) => message('compare.part', { name, share: percentText(share) }));
  const close = learners.filter(({ p = 0 }) => p >= SIGNIFICANCE).map(({ name }) => name);
  const behind = learners.filter(({ p = 1 }) => p < SIGNIFICANCE).map(({ name }) => name);
  const outcome =
    parts.length > 1
      ? message('compare.blended', { parts: mixture })
      : message('compare.single', { learner: parts[0].name });
  const all = measuresParts(places);
  const settings = settingsParts(study, finished, rivals);
  return {
    leading: [
      leaderboardTable(places, new Map(finished.map(({ id }, index) => [id, shares[index]])), isChosen),
      ...(tested ? [leaderboardChart(places)] : []),
      all.table,
      settings.table,
      ...(tested ? comparisonFigures(places) : []),
    ],
    blocks: [modelTable(study, [[message('compare.share'), message('findings.list', { items: mixture })]])],
    measures: {
      learners: finished.length,
      ...Object.fromEntries(tested ? learners.map(({ id, error }) => [`error.${id}`, error]) : []),
      ...Object.fromEntries(finished.map(({ id }, index) => [`share.${id}`, shares[index]])),
      ...all.measures,
    },
    methods: [
      ...settings.methods,
      ...sentenceIf(isChosen, options.blend ? 'compare.blendMethods' : 'compare.singleMethods', {
        tuning: tuningMethod(study),
      }),
      ...sentenceIf(Boolean(options.keep), 'compare.keptMethods', { learner: parts[0].name }),
      ...sentenceIf(tested && finished.length > 1, 'compare.testMethods'),
      ...sentenceIf(tested && model.task === 'regression', 'compare.taylorMethods'),
    ],
    reading: [
      ...sentenceIf(tested && finished.length > 1, 'compare.leader', {
        measure: errorColumn(study).label,
        learner: leader.name,
        error: formatNumber(leader.error, errorColumn(study).format),
      }),
      ...sentenceIf(tested && behind.length > 0, 'compare.behind', { names: behind }),
      ...sentenceIf(tested && close.length > 0, 'compare.close', { names: close }),
      outcome,
    ],
    savedColumns: finished.flatMap(({ id, name, outcomes }) =>
      outcomes && finished.length > 1
        ? testedColumns(model, outcomes, study.frame.rowCount, `tested_${id.replace(/[^\p{L}\p{N}]+/gu, '_')}`, name)
        : [],
    ),
    next: learners
      .filter(({ name }) => parts.length > 1 || name !== parts[0].name)
      .map(({ id, name }) => ({
        about: message('compare.keepNext'),
        label: name,
        procedure: 'compare',
        options: { ...options, keep: id },
      })),
  };
}

export const run: Procedure<typeof compare> = async (table, options, context) => {
  const { frame, warnings } = readModelFrame(table, options);
  chosenCase(options, context.sourceRows);
  const rivals = rivalsOf(options, outlineOfTable(table));
  const contest = await holdContest(table, frame, rivals, options, context);
  const studies = contest.finished.map((own) => own.study);
  const fitMs = studies.reduce((sum, own) => sum + own.fitMs, 0);
  const study = { ...combined(options.keep ? studies.slice(0, 1) : studies, options.blend), fitMs };
  const outcome = await presentStudy(study, table, () => ownParts(study, contest.finished, rivals, options), context);
  return { ...outcome, warnings: [...warnings, ...contest.warnings, ...outcome.warnings!] };
};
