import { Field, Select } from '@fluentui/react-components';
import type { NameMatch } from '@shared/import/options';
import { message } from '@shared/locales/text';
import { matchByName } from '@shared/models/matches';
import type { ItemKind } from '@shared/project/items';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { runJob } from '../app/jobs';
import { useT } from '../app/language';
import { notify } from '../app/notices';
import { closeDialog, currentItem, showItem, showTab, useApp } from '../app/store';
import { useRequest } from '../app/use-request';
import { FormDialog } from '../controls/FormDialog';
import { changeViewpoint } from '../editor/editor-state';
import { InputMatches } from './InputMatches';

async function apply(id: number, datasetId: number, matches: NameMatch[]): Promise<void> {
  const { columns, warnings } = await runJob(message('job.predicting'), (jobId) =>
    request('model.apply', { jobId, id, datasetId, matches }),
  );
  changeViewpoint(datasetId, { wantedColumns: columns });
  showItem(datasetId);
  showTab('data');
  notify('success', message('apply.added', { columns }));
  for (const warning of warnings) notify('warning', warning);
}

export default function ApplyDialog({ modelId }: { modelId: number }): ReactNode {
  const t = useT();
  const items = useApp((state) => state.items);
  const [chosen, setChosen] = useState({ model: modelId, dataset: currentItem('dataset')?.id ?? 0 });
  const [matches, setMatches] = useState<NameMatch[]>([]);
  const inputs = useRequest('model.read', { id: chosen.model }).value?.summary.inputs ?? [];
  const { value: outline } = useRequest('dataset.outline', { datasetId: chosen.dataset, filters: [] });
  const columns = outline?.variables ?? [];
  const names = columns.map(({ name }) => name);
  const byName = matchByName(inputs, names).map((place) => names[place ?? -1] as string | undefined);
  const picker = (kind: ItemKind & keyof typeof chosen): ReactNode => (
    <Field
      label={t(`apply.${kind}`)}
      hint={kind === 'dataset' ? t(chosen.dataset ? 'apply.dataset.help' : 'apply.noData') : undefined}
    >
      <Select
        value={String(chosen[kind])}
        onChange={(_, { value }) => {
          setChosen({ ...chosen, [kind]: Number(value) });
          setMatches([]);
        }}
      >
        {items
          .filter((item) => item.kind === kind)
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {t.text(name)}
            </option>
          ))}
      </Select>
    </Field>
  );
  return (
    <FormDialog
      title={t('apply.title')}
      action={t('button.apply')}
      width={520}
      disabled={!chosen.dataset}
      onSubmit={() => apply(chosen.model, chosen.dataset, matches)}
      onClose={closeDialog}
    >
      {picker('model')}
      {picker('dataset')}
      {outline && inputs.length > 0 && <InputMatches {...{ inputs, columns, byName, matches }} onChange={setMatches} />}
    </FormDialog>
  );
}
