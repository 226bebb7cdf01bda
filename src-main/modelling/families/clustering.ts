import { message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { keyedTable, labelled } from '@shared/output/tables';
import { cellAt, type Column, type Table } from '@shared/table/table';
import { assignRows, membershipColumns, scaledRows } from '../clusters/assign';
import { parseClusterModel, summariseClusters, type ClusterModel } from '../clusters/cluster-model';
import { matchInputs } from '../match-inputs';
import type { Applied, ModelFamily } from './family';
import { caseBlocks, typedCase, withChecks } from './tabular';

function apply(model: ClusterModel, table: Table): Applied {
  const fields = matchInputs(model.inputs, table);
  const columns = membershipColumns(model, assignRows(model, scaledRows(model, fields)), 'predicted');
  return withChecks(model.inputs, fields, columns, ['distance'], { gaps: 'apply.partlyPlaced' });
}

function clusterAnswer([cluster, ...rest]: Column[]): TableBlock {
  const number = Number(cluster.values[0]);
  const headings = { unit: 'som.unit', nearest_label: 'som.among', distance: 'clusters.distance' } as const;
  return keyedTable(
    'answer',
    number ? message('clusters.name', { number }) : 'whatIf.undecided',
    { name: labelled(''), value: message('heading.value') },
    Object.entries(headings).flatMap(([name, key]) =>
      rest.filter((column) => column.name === name).map((column) => ({ name: message(key), value: cellAt(column, 0) })),
    ),
  );
}

export const clustering: ModelFamily<ClusterModel> = {
  parse: parseClusterModel,
  summarise: summariseClusters,
  apply,
  whatIf: (model, texts) =>
    caseBlocks(apply(model, typedCase(model.inputs, texts)), (columns) => [clusterAnswer(columns)]),
};
