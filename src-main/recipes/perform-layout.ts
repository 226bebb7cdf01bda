import { buildChart } from '@main/procedures/charts/build-chart';
import { chartBuilder, type ChartSpec } from '@shared/charts/builder';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import { columnsRead, resolveOptions } from '@shared/procedures/resolve-options';
import type { LayoutStep, StepOf } from '@shared/recipes/steps';
import { GONE, repointed, type Address, type Live } from '@shared/report/content';
import { asDeclared, type Performed } from './perform-run';
import type { Workbench } from './workbench';

function labelled(earlier: Performed[], id: string): Performed {
  const found = earlier.findLast(
    ({ step, output, chartTitle }) => 'id' in step && step.id === id && (output ?? chartTitle),
  );
  if (!found) throw new UserError('recipe.noSuchId', { id });
  return found;
}

function panelTitle(earlier: Performed[], { of, block }: StepOf<'panels'>['panels'][number]): Text {
  const { step, output, chartTitle } = labelled(earlier, of);
  if (step.do === 'chart' && block === undefined) return chartTitle!;
  const chart = output?.result.blocks.find(({ id }) => id === block);
  if (chart?.type !== 'chart' || step.do !== 'run') throw new UserError('chart.panelGone');
  return step.presentation?.parts?.[chart.id]?.style?.title || chart.title;
}

/** Charts are stored without values. Each is drawn once here, to learn its title and to know that it can be. */
export async function performLayout(bench: Workbench, step: LayoutStep, earlier: Performed[]): Promise<Performed> {
  if (step.do === 'report') {
    for (const id of [...(step.order ?? []), ...(step.hidden ?? [])]) labelled(earlier, id);
    const checked = <T extends Address | Live>(source: T): T => {
      if (source.of !== GONE) labelled(earlier, String(source.of));
      return source;
    };
    repointed(step, { address: checked, live: (live) => ('part' in live ? checked(live) : live) });
    return { step };
  }
  if (step.do === 'panels') {
    const names = step.panels.map((panel) => panelTitle(earlier, panel));
    return { step, chartTitle: step.style?.title || message('builder.title.of', { names }) };
  }
  const dataset = bench.dataset(step.data);
  const given = asDeclared(chartBuilder, step.spec);
  const spec = resolveOptions(chartBuilder, given, dataset);
  const { title } = buildChart({
    table: await dataset.table(columnsRead(chartBuilder, spec, dataset)),
    spec: spec as ChartSpec,
    boundaries: spec.boundaries ? await bench.dataset(spec.boundaries as string).table() : undefined,
  });
  return { step: { ...step, spec: given }, chartTitle: step.style?.title || title };
}
