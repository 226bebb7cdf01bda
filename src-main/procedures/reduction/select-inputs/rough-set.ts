import { findReduct, findRules } from '@main/core/statistics/rough-sets';
import type { ModelFrame } from '@main/modelling/model-frame';
import { banded } from '@main/modelling/preprocessing/bands';
import { message } from '@shared/locales/text';
import { keyedTable, percentText, titleOf } from '../../common/tables';
import type { Outcome } from '../../procedure';
import { MOST_RULES, reportRules } from '../rules';

const MOST = { listed: 100, drawn: 20, bands: 8 };

export function roughSetSelection({ inputs, targets, rows }: ModelFrame, bands: number): Outcome & { kept: number[] } {
  const [decision, ...attributes] = [targets[0], ...inputs].map((field) => ({
    ...banded(field, rows, bands),
    title: titleOf(field),
  }));
  const { dependency, alone, significance, reduct } = findReduct(attributes, decision);
  const chosen = reduct.map((index) => attributes[index]);
  const rules = findRules(chosen, decision, MOST_RULES);
  const { table, sentence } = reportRules(rules, chosen, decision);
  const core = reduct.filter((index) => significance[index] > 0).map((index) => attributes[index].title);
  const listed = [...new Set([...reduct, ...[...inputs.keys()].sort((a, b) => alone[b] - alone[a])])].slice(
    0,
    MOST.listed,
  );
  const drawn = listed.slice(0, MOST.drawn);
  const standing = (index: number): 'core' | 'reduct' | 'dropped' =>
    significance[index] > 0 ? 'core' : reduct.includes(index) ? 'reduct' : 'dropped';
  return {
    kept: reduct,
    blocks: [
      keyedTable(
        'attributes',
        'selection.attributes',
        {
          name: 'variable',
          outcome: message('selection.outcome'),
          alone: message('selection.alone'),
          significance: message('selection.significance'),
          bands: message('selection.discretised'),
        },
        listed.map((index) => ({
          name: attributes[index].title,
          outcome: message(`selection.${standing(index)}`),
          alone: alone[index],
          significance: significance[index],
          bands: attributes[index].labels.slice(0, -1).slice(0, MOST.bands).join('; '),
        })),
        { notes: [message('stat.casesNote', { count: rows.length }), message('selection.dependencyNote')] },
      ),
      {
        type: 'chart',
        id: 'dependency',
        title: message('selection.dependencyChart'),
        x: { title: '', scale: 'category' },
        y: { title: message('selection.dependency') },
        series: (['alone', 'significance'] as const).map((kind) => ({
          mark: 'bars',
          name: message(`selection.${kind}`),
          x: drawn.map((index) => attributes[index].title),
          y: drawn.map((index) => ({ alone, significance })[kind][index]),
        })),
      },
      table,
    ],
    measures: { dependency, core: core.length, rules: rules.length },
    methods: [message('selection.roughMethod', { bands })],
    reading: [
      message('selection.roughReading', { share: percentText(dependency) }),
      message(core.length > 0 ? 'selection.coreIs' : 'selection.noCore', { names: core }),
      sentence,
    ],
  };
}
