import { Field, Select } from '@fluentui/react-components';
import { message } from '@shared/locales/text';
import type { ItemKind } from '@shared/project/items';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { runJob } from '../app/jobs';
import { useT } from '../app/language';
import { notify } from '../app/notices';
import { closeDialog, currentItem, showItem, showTab, useApp } from '../app/store';
import { FormDialog } from '../controls/FormDialog';
import { changeViewpoint } from '../editor/editor-state';

async function apply(id: number, datasetId: number): Promise<void> {
  const { columns, warnings } = await runJob(message('job.predicting'), (jobId) =>
    request('model.apply', { jobId, id, datasetId }),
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
  const picker = (kind: ItemKind & keyof typeof chosen): ReactNode => (
    <Field
      label={t(`apply.${kind}`)}
      hint={kind === 'dataset' ? t(chosen.dataset ? 'apply.dataset.help' : 'apply.noData') : undefined}
    >
      <Select value={String(chosen[kind])} onChange={(_, { value }) => setChosen({ ...chosen, [kind]: Number(value) })}>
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
      disabled={!chosen.dataset}
      onSubmit={() => apply(chosen.model, chosen.dataset)}
      onClose={closeDialog}
    >
      {picker('model')}
      {picker('dataset')}
    </FormDialog>
  );
}
