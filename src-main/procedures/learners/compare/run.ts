import { readModelFrame, type ModelFrame } from '@main/modelling/model-frame';
import { chosenCase } from '@main/modelling/explanation/explain';
import { heldOutInOriginal } from '@main/modelling/fit-model';
import { combine, type BestDetails } from '@main/modelling/learners/best';
import { errorColumn } from '@main/modelling/report/findings';
import { tuningMethod } from '@main/modelling/report/write-up';
import { runStudy, type Round, type Study } from '@main/modelling/study';
import { attempt, FailureError, type Failure } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { formatNumber } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import { canLearn, type LearnerId } from '@shared/procedures/learner-tags';
import { USUAL_RIVALS, type compare } from '@shared/procedures/learners/compare/declaration';
import type { Table } from '@shared/table/table';
import { checkTask, presentStudy, type OwnParts } from '../../common/run-learner';
import { percentText } from '../../common/tables';
import type { Procedure, ProcedureContext } from '../../procedure';
import { contestant, leaderboardChart, leaderboardTable, rank, type Contestant } from '../leaderboard';
import { modelTable } from '../parts';

const SIGNIFICANCE = 0.05;

type Options = OptionsOf<typeof compare>;

const nameOf = (id: LearnerId): Message => message(`learner.${id}`);
const turnOf = (id: LearnerId): number => (USUAL_RIVALS as readonly LearnerId[]).concat(id).indexOf(id);
const roundsOf = <Details>({ final, scored }: Study<Details>): Round<Details>[] => [...new Set([final, ...scored])];
const isWhole = (study: Study<BestDetails>): boolean =>
  !study.stopped && !roundsOf(study).some(({ chosen }) => chosen.details.isLate);

/** One learner after another, each on every split. Only the first may run past the deadline. */
async function holdContest(
  table: Table,
  frame: ModelFrame,
  options: Options,
  context: ProcedureContext,
): Promise<{ finished: Contestant<BestDetails>[]; warnings: Message[] }> {
  const deadline = Date.now() + 1000 * options.budget;
  const chosen = [...new Set(options.learners)].sort((a, b) => turnOf(a) - turnOf(b));
  const suitable = chosen.filter((id) => canLearn(id, frame.task));
  if (suitable.length === 0) checkTask(chosen[0], frame);
  const finished: Contestant<BestDetails>[] = [];
  const refusals: Failure[] = [];
  const warnings: Message[] = [];
  const unfinished: Message[] = [];
  for (const id of suitable) {
    const isFirst = finished.length === 0;
    const isOver = (): boolean => !isFirst && (context.shouldStop() || Date.now() > deadline);
    const request = {
      learner: 'best' as const,
      candidates: [{ learners: [id], blend: false, ...(!isFirst && { deadline }) }],
      targetScaling: 'zscore' as const,
      reshapes: true,
      skipsBaseline: !isFirst,
      label: message('compare.training', {
        learner: nameOf(id),
        place: suitable.indexOf(id) + 1,
        count: suitable.length,
      }),
    };
    const tried = isOver() ? undefined : await attempt(() => runStudy({ ...request, table, frame, options }, context));
    if (tried && 'failure' in tried) {
      if (tried.failure.kind !== 'user') throw new FailureError(tried.failure);
      refusals.push(tried.failure);
      warnings.push(message('compare.refused', { learner: nameOf(id), reason: tried.failure.detail }));
    } else if (tried && (isFirst || isWhole(tried.value))) finished.push(contestant(id, nameOf(id), tried.value));
    else unfinished.push(nameOf(id));
    if (finished.length > 0) context.show?.(leaderboardTable(rank(finished)));
  }
  if (finished.length === 0) throw new FailureError(refusals[0]);
  const unsuitable = chosen.filter((id) => !suitable.includes(id)).map(nameOf);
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
      const order = { ...round.order, settings: { learners: entrants.map(({ learner }) => learner), blend } };
      return [round, { ...round, chosen, fits: [chosen], order }];
    }),
  );
  const fitMs = studies.reduce((sum, study) => sum + study.fitMs, 0);
  return { ...first, final: merged.get(first.final)!, scored: first.scored.map((round) => merged.get(round)!), fitMs };
}

function ownParts(study: Study<BestDetails>, finished: Contestant[], mayBlend: boolean): OwnParts {
  const { entrants, shares } = study.final.chosen.details;
  const places = rank(finished, finished.length > 1 ? [contestant('saved', message('compare.saved'), study)] : []);
  const learners = places.filter(({ id }) => id !== 'saved');
  const [leader] = learners;
  const tested = leader.rows.length > 0;
  const parts = entrants
    .map(({ learner }, index) => ({ name: nameOf(learner), share: shares[index] }))
    .filter(({ share }) => share > 0);
  const mixture = parts
    .sort((a, b) => b.share - a.share)
    .map(({ name, share }) => message('compare.part', { name, share: percentText(share) }));
  const close = learners.filter(({ p = 0 }) => p >= SIGNIFICANCE).map(({ name }) => name);
  const behind = learners.filter(({ p = 1 }) => p < SIGNIFICANCE).map(({ name }) => name);
  const outcome =
    parts.length > 1
      ? message('compare.blended', { parts: mixture })
      : message('compare.single', { learner: parts[0].name });
  return {
    leading: [
      leaderboardTable(places, new Map(entrants.map(({ learner }, index) => [learner, shares[index]]))),
      ...(tested ? [leaderboardChart(places)] : []),
    ],
    blocks: [modelTable(study, [[message('compare.share'), message('findings.list', { items: mixture })]])],
    measures: {
      learners: finished.length,
      ...Object.fromEntries(tested ? learners.map(({ id, error }) => [`error.${id}`, error]) : []),
      ...Object.fromEntries(entrants.map(({ learner }, index) => [`share.${learner}`, shares[index]])),
    },
    methods: [
      message('compare.ranMethods', { names: finished.map(({ name }) => name), tuning: tuningMethod(study) }),
      ...sentenceIf(finished.length > 1, mayBlend ? 'compare.blendMethods' : 'compare.singleMethods'),
      ...sentenceIf(tested && finished.length > 1, 'compare.testMethods'),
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
  };
}

export const run: Procedure<typeof compare> = async (table, options, context) => {
  const { frame, warnings } = readModelFrame(table, options);
  chosenCase(options, context.sourceRows);
  const contest = await holdContest(table, frame, options, context);
  const study = combined(
    contest.finished.map((own) => own.study),
    options.blend,
  );
  const outcome = await presentStudy(study, table, () => ownParts(study, contest.finished, options.blend), context);
  return { ...outcome, warnings: [...warnings, ...contest.warnings, ...outcome.warnings!] };
};
