import { unpack, type Parcel } from '@main/project/dataset/parcel';
import { attempt, unwrap } from '@shared/errors';
import type { RefreshPreview, SourceChanges } from '@shared/ipc/recipe-requests';
import type { JobContext } from '@shared/jobs/context';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Step, StepOf } from '@shared/recipes/steps';
import { matchSentences, type RegionMatch } from '@shared/regions/match-regions';
import type { Table } from '@shared/table/table';
import { compareEditions } from './compare-editions';
import type { Edition } from './import-edition';
import { unitsOf } from './import-step';
import { performLayout } from './perform-layout';
import { replay, type Replayed, type ReplayRequest } from './replay';
import type { SourceColumn } from './source-columns';
import { Workbench } from './workbench';

const MOST_NAMES = { lost: 40, added: 400 };

export interface RefreshRequest extends ReplayRequest {
  /** The datasets that are read again, as they are now. */
  sources: { id: number; name: string; parcel: Parcel; columns: SourceColumn[] }[];
  /** The charts of the datasets that change. */
  charts: { name: Text; step: StepOf<'chart'> }[];
}

/** What a refresh would do, and its outcome unless a step failed. */
export interface Rehearsed {
  preview: RefreshPreview;
  replayed?: Replayed;
}

async function tableOfParcel(parcel: Parcel): Promise<Table> {
  const bench = new Workbench();
  await bench.load('', (action) => unpack(action, parcel));
  return bench.dataset('').table();
}

/** An import of format 1 did not record how large its figures were, which the dataset still shows. */
async function withMagnitudes(step: Step, sources: RefreshRequest['sources']): Promise<Step> {
  if (step.do !== 'import' || step.magnitudes) return step;
  const source = sources.find(({ name }) => name === step.as);
  const measured = source?.columns.filter(({ unit }) => unit) ?? [];
  if (measured.length === 0) return step;
  const { magnitudes = {} } = unitsOf(await tableOfParcel(source!.parcel));
  return { ...step, magnitudes: Object.fromEntries(measured.map(({ name, nameNow }) => [name, magnitudes[nameNow]])) };
}

/** A name within the other comes first, then those that share the most characters. The user still has to choose. */
function unmatched(lost: string[], added: string[]): SourceChanges['unmatched'] {
  const likeness = (name: string, other: string): number =>
    Number(name.includes(other) || other.includes(name)) +
    [...new Set(name)].filter((letter) => other.includes(letter)).length / Math.max(name.length, other.length);
  return (added.length > 0 ? lost : []).slice(0, MOST_NAMES.lost).map((name) => ({
    name,
    candidates: added.toSorted((a, b) => likeness(name, b) - likeness(name, a)).slice(0, MOST_NAMES.added),
  }));
}

async function changesIn(
  { id, name, parcel, columns }: RefreshRequest['sources'][number],
  edition: Edition,
  after: Table | undefined,
  unfound: string[],
): Promise<SourceChanges & { regions: RegionMatch[] }> {
  const isMade = ({ nameNow }: SourceColumn): boolean => after?.columns.some((own) => own.name === nameNow) ?? false;
  const lost = columns
    .filter((own) => own.nameNow && !edition.columns.includes(own.name) && !isMade(own))
    .map((own) => own.name);
  const added = edition.columns.filter((own) => !columns.some((column) => column.name === own));
  const compared =
    after &&
    compareEditions(
      await tableOfParcel(parcel),
      after,
      // Format 1 did not record which columns a transform added.
      columns.filter((own) => edition.columns.includes(own.name)).map(({ nameNow }) => nameNow),
    );
  const discontinued = columns.filter(({ nameNow }) => compared?.discontinued.includes(nameNow)).map((own) => own.name);
  const shrinks = lost.length > added.length;
  const lostSentence = sentenceIf(lost.length > 0, 'refresh.columns.lost', { names: lost });
  return {
    id,
    name,
    regions: compared?.regions ?? [],
    changes: [
      ...(compared?.changes ?? []),
      ...sentenceIf(added.length > 0, 'refresh.columns.added', { names: added }),
      ...(shrinks ? [] : lostSentence),
    ],
    concerns: [...(compared?.concerns ?? []), ...(shrinks ? lostSentence : []), ...edition.concerns],
    unmatched: [
      ...unmatched([...lost, ...discontinued], added),
      ...unmatched([...new Set([...(compared?.labels.lost ?? []), ...unfound])], compared?.labels.added ?? []),
    ],
  };
}

async function brokenCharts(bench: Workbench, charts: RefreshRequest['charts']): Promise<Message[]> {
  const broken: Message[] = [];
  for (const { name, step } of charts) {
    const drawn = await attempt(() => performLayout(bench, step, []));
    if ('failure' in drawn && drawn.failure.kind === 'user')
      broken.push(message('chart.failed', { name, reason: drawn.failure.detail }));
    else unwrap(drawn);
  }
  return broken;
}

async function rehearse(
  request: RefreshRequest,
  context: JobContext,
): Promise<Rehearsed & { regions: Map<string, RegionMatch[]> }> {
  const bench = new Workbench();
  const steps = await Promise.all(request.steps.map((step) => withMagnitudes(step, request.sources)));
  const outcome = await attempt(() => replay({ ...request, steps }, context, bench));
  const failure = 'failure' in outcome && outcome.failure.kind === 'user' ? outcome.failure.detail : undefined;
  const replayed = failure ? undefined : unwrap(outcome);
  const sources: SourceChanges[] = [];
  const regions = new Map<string, RegionMatch[]>();
  for (const source of request.sources) {
    const edition = bench.editions.get(source.name);
    const after = replayed && (await bench.dataset(source.name).table());
    if (!edition) continue;
    const { regions: own, ...changes } = await changesIn(
      source,
      edition,
      after,
      replayed?.unfound.get(source.name) ?? [],
    );
    sources.push(changes);
    if (own.length > 0) regions.set(source.name, own);
  }
  const broken = replayed ? await brokenCharts(bench, request.charts) : [];
  const { misfits = [], warnings = [], skipped = [] } = replayed ?? {};
  return { preview: { sources, misfits, broken, warnings: [...skipped, ...warnings], failure }, replayed, regions };
}

function withRegionMatches(step: Step, regions: Map<string, RegionMatch[]>): Step {
  if (step.do !== 'import' || !regions.has(step.as)) return step;
  const found = regions.get(step.as)!.map(({ from, to }) => ({ was: to, now: from }));
  return { ...step, options: { ...step.options, matches: [...(step.options?.matches ?? []), ...found] } };
}

/**
 * Carries a refresh out in memory, and says how its outcome differs from the project. Regions that have changed their
 * names are matched as the user would match them, and it is carried out again.
 */
export async function rehearseRefresh(request: RefreshRequest, context: JobContext): Promise<Rehearsed> {
  const { regions, ...first } = await rehearse(request, context);
  if (regions.size === 0) return first;
  const steps = request.steps.map((step) => withRegionMatches(step, regions));
  const { preview, replayed } = await rehearse({ ...request, steps }, context);
  for (const { name, changes } of preview.sources) changes.unshift(...matchSentences(regions.get(name) ?? []));
  return { preview, replayed };
}
