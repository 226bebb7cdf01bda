// What a swarm or genetic search adds to a result: its fitness curve, and whether random attempts do as well.
import type { SearchRecord } from '@main/core/optimisers/population-searches';
import { deriveSeed } from '@main/core/random';
import { momentsOf, pairedT } from '@main/core/statistics/group-tests';
import { summarise } from '@main/core/statistics/summary';
import type { Fitted, Order } from '@main/modelling/fit-model';
import type { Tuning } from '@main/modelling/learners/tuning';
import { errorColumn } from '@main/modelling/report/findings';
import { outcomesOf } from '@main/modelling/scoring/evaluation';
import { lossOf } from '@main/modelling/scoring/losses';
import { standingOf } from '@main/modelling/scoring/standing';
import { fitAll, type Study } from '@main/modelling/study';
import { mean } from '@shared/arrays/numbers';
import type { JobContext } from '@shared/jobs/context';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import { formatNumber, pText } from '@shared/output/format-number';
import { keyedTable, labelled } from '@shared/output/tables';
import type { SwarmSettings } from '@shared/procedures/learners/swarm-options';
import type { OwnParts } from '../common/run-learner';
import { tuningLossName } from './parts';

const NEGLIGIBLE = 0.01;
const REPEATS_FOR_SETTINGS = 5;

type Searched = { search?: SearchRecord };
type Rival = 'restarts' | 'settings';

/** One fit in a comparison: its test error, and its work. */
interface Attempt {
  error: number;
  cost: number;
}

function fitnessChart({ curve, method }: SearchRecord, loss: Message): ChartBlock {
  const x = curve.map((_, index) => index + 1);
  return {
    type: 'chart',
    id: 'fitness',
    title: message('swarm.curve'),
    x: { title: message('swarm.generation') },
    y: { title: message('swarm.fitness', { loss }) },
    series: [{ mark: curve.length > 30 ? 'line' : 'line-points', name: message(`swarm.${method}`), x, y: curve }],
  };
}

/** The runs go round the scored splits, each with a seed of its own. Nothing if the user stops. */
async function holdRuns(study: Study<Searched>, count: number, context: JobContext): Promise<Attempt[][] | undefined> {
  const { scored } = study;
  const orders = Array.from({ length: count }, (_, run): Order => {
    const { order } = scored[run % scored.length];
    return { ...order, seed: deriveSeed(order.seed, run), essential: false };
  });
  const loss = lossOf(study);
  const fit = async (own: Order[], done: Fitted<Searched>[]): Promise<Attempt[] | undefined> => {
    const fits = [...done, ...(await fitAll(study, own.slice(done.length), message('swarm.comparing'), context))];
    if (fits.some((one) => !one || one.stopped)) return undefined;
    return (fits as Fitted<Searched>[]).map(({ model, details }, run) => ({
      error: loss.error(outcomesOf(study.frame, model, own[run].split.test)),
      cost: details.search!.cost,
    }));
  };
  // A split's own fit is a run already, unless it was the best of several.
  const done = scored.slice(0, count).flatMap(({ fits, chosen }) => (fits.length === 1 ? [chosen] : []));
  const searched = await fit(orders, done);
  const budgeted = (order: Order, run: number): Order => ({
    ...order,
    settings: { ...(order.settings as object), plainBudget: searched![run].cost },
  });
  const plain = searched && (await fit(orders.map(budgeted), []));
  return plain && [searched, plain];
}

function comparisonParts(study: Study<Searched>, runs: Attempt[][], rival: Rival): OwnParts {
  const [own, plain] = runs.map((attempts) => attempts.map(({ error }) => error));
  const test = pairedT(momentsOf({ values: Float64Array.from(plain, (error, run) => error - own[run]) }));
  const p = Number.isNaN(test.p) ? 1 : test.p;
  const standing = standingOf(
    { gain: test.difference, low: test.lower95, high: test.upper95 },
    NEGLIGIBLE * mean(plain),
  );
  const { label, format } = errorColumn(study);
  const names = [message(`swarm.${study.final.chosen.details.search!.method}`), message(`swarm.plain.${rival}`)];
  const table = keyedTable(
    'search-comparison',
    'swarm.comparison',
    {
      name: labelled(''),
      count: { label: message('swarm.runs'), format: 'integer' },
      cost: { label: message(`swarm.cost.${rival}`), format: 'integer' },
      errors: (['mean', 'sd'] as const).map((figure) => ({ label: message(`stat.${figure}`), group: label, format })),
      wins: { label: message('swarm.wins'), format: 'integer' },
      p: 'p',
    },
    [own, plain].map((errors, side, both) => ({
      name: names[side],
      count: errors.length,
      cost: Math.round(mean(runs[side].map(({ cost }) => cost))),
      errors: [mean(errors), summarise(errors).sd],
      wins: errors.filter((error, run) => error < both[1 - side][run]).length,
      p: side === 0 ? p : '',
    })),
    { notes: [message('swarm.comparisonNote')] },
  );
  const figures = { own: formatNumber(mean(own), format), plain: formatNumber(mean(plain), format), p: pText(p) };
  return {
    blocks: [table],
    measures: { searchError: mean(own), plainError: mean(plain), searchP: p },
    methods: [message(`swarm.comparisonMethods.${rival}`, { count: own.length })],
    reading: [message(`swarm.reading.${standing}`, figures)],
    warnings: sentenceIf(standing !== 'better', 'swarm.noGain'),
  };
}

/** `loss` names the fitness. */
export async function searchParts(
  study: Study<Searched>,
  { repeats, rival, loss }: { repeats: number; rival: Rival; loss: Message },
  context: JobContext,
): Promise<OwnParts> {
  const { search } = study.final.chosen.details;
  if (!search) return {};
  const canCompare = repeats > 1 && study.scored.length > 0 && !study.stopped;
  const runs = canCompare ? await holdRuns(study, repeats, context) : undefined;
  const parts = runs ? comparisonParts(study, runs, rival) : { warnings: sentenceIf(repeats > 0, 'swarm.notCompared') };
  return { ...parts, explanations: [fitnessChart(search, loss), ...(parts.blocks ?? [])], blocks: [] };
}

/** The same for a learner whose settings were searched. */
export async function settingsSearchParts(
  study: Study<Searched & { tuning: Tuning }>,
  { swarm, searchRepeats }: SwarmSettings,
  context: JobContext,
): Promise<OwnParts> {
  const { search } = study.final.chosen.details;
  if (!search) return { warnings: sentenceIf(swarm !== 'off', 'swarm.nothingToSearch') };
  const repeats = searchRepeats ?? REPEATS_FOR_SETTINGS;
  const parts = await searchParts(study, { repeats, rival: 'settings', loss: tuningLossName(study) }, context);
  const { method, population, curve } = search;
  const values = { method: message(`swarm.by.${method}`), population, generations: curve.length };
  return { ...parts, methods: [message('swarm.settingsMethods', values), ...(parts.methods ?? [])] };
}
