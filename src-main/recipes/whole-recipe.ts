import { labelOf, type Contents } from '@main/project/journal';
import { marksOf } from '@main/project/marks';
import { recipeOf } from '@main/project/recipe-lines';
import { readReport } from '@main/project/report';
import { storedChartSchema } from '@shared/charts/stored-chart';
import { withoutWordings } from '@shared/locales/wordings';
import { storedResultSchema, type Item } from '@shared/project/items';
import type { Step } from '@shared/recipes/steps';
import { GONE, repointed, type Address } from '@shared/report/content';
import { reportItems } from '@shared/report/presentation';

/** A step, with the result or chart that it makes. */
interface Making {
  step: Step;
  item?: Item;
}

const unlessEmpty = <T extends object>(value: T): T | undefined => (JSON.stringify(value) === '{}' ? undefined : value);

function recordedSteps(contents: Contents, items: Map<number, Item>): Making[] {
  return recipeOf(contents).map(({ step, resultId }) => {
    const item = resultId === undefined ? undefined : items.get(resultId);
    if (!item || step.do !== 'run') return { step };
    const { presentation = {} } = contents.blobs.readJson(item.revision, storedResultSchema);
    return { step: { ...step, presentation: unlessEmpty(presentation) }, item };
  });
}

/** Figures of several panels come last. A chart whose data, variable or panel is gone cannot be made again. */
function chartSteps(contents: Contents, items: Map<number, Item>, earlier: Making[]): Making[] {
  const { broken } = marksOf(contents);
  const charts = [...items.values()]
    .filter(({ id, kind }) => kind === 'chart' && !broken.includes(id))
    .map((item) => ({ item, chart: contents.blobs.readJson(item.revision, storedChartSchema) }));
  const nameOf = ({ name }: Item, title?: string): Item['name'] | undefined =>
    name === title ? undefined : withoutWordings(name);
  const single = charts.flatMap(({ item, chart }): Making[] => {
    const data = 'spec' in chart && (items.get(chart.datasetId)?.name as string | undefined);
    if (!data) return [];
    return [
      {
        item,
        step: {
          do: 'chart',
          data,
          name: nameOf(item, chart.style.title),
          spec: chart.spec,
          style: unlessEmpty(chart.style),
        },
      },
    ];
  });
  const made = new Set([...earlier, ...single].map(({ item }) => item?.id));
  const several = charts.flatMap(({ item, chart }): Making[] => {
    if (!('panels' in chart) || !chart.panels.every(({ itemId }) => made.has(itemId))) return [];
    const panels = chart.panels.map(({ itemId, blockId }) => ({ of: labelOf(items.get(itemId)!), block: blockId }));
    return [
      {
        item,
        step: {
          do: 'panels',
          name: nameOf(item, chart.style.title),
          panels,
          columns: chart.columns,
          style: unlessEmpty(chart.style),
        },
      },
    ];
  });
  return [...single, ...several];
}

/** None if the report would come out the same without it. */
function reportSteps(contents: Contents, items: Map<number, Item>, makings: Making[]): Step[] {
  const { hidden = [], order, ...report } = readReport(contents);
  const made = makings.flatMap(({ item }) => item ?? []);
  const ordered = reportItems(
    made.toSorted((a, b) => a.id - b.id),
    { order },
  );
  const leftOut = ordered.filter(({ id }) => hidden.includes(id));
  const isPlain = !Object.values(report).some((value) => value !== undefined) && leftOut.length === 0;
  if (isPlain && ordered.every((item, place) => item === made[place])) return [];
  const labels = new Map<Address['of'], string>(made.map((item) => [item.id, labelOf(item)]));
  const datasetName = (id: Address['of']): string | undefined => items.get(Number(id))?.name as string | undefined;
  const content = repointed(report, {
    address: (address) => ({ ...address, of: labels.get(address.of) ?? GONE }),
    live: (live) => ({ ...live, of: ('part' in live ? labels.get(live.of) : datasetName(live.of)) ?? GONE }),
  });
  return [
    {
      do: 'report',
      ...content,
      order: ordered.map(labelOf),
      hidden: leftOut.length > 0 ? leftOut.map(labelOf) : undefined,
    },
  ];
}

/** The recorded steps, and then the charts and the report. Those follow their data, so only their present state matters. */
export function wholeRecipe(contents: Contents): Step[] {
  const items = new Map(contents.items().map((item) => [item.id, item]));
  const recorded = recordedSteps(contents, items);
  const makings = [...recorded, ...chartSteps(contents, items, recorded)];
  const report = reportSteps(contents, items, makings);
  const panelled = new Set(
    makings.flatMap(({ step }) => (step.do === 'panels' ? step.panels.map(({ of }) => of) : [])),
  );
  const steps = makings.map(({ step, item }) =>
    item && (report.length > 0 || panelled.has(labelOf(item)))
      ? ({ do: step.do, id: labelOf(item), ...(step as object) } as Step)
      : step,
  );
  return [...steps, ...report];
}
