import { Button, Field, Input, Select } from '@fluentui/react-components';
import { message } from '@shared/locales/text';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { request } from '../app/api';
import { runJob } from '../app/jobs';
import { useT } from '../app/language';
import { notify } from '../app/notices';
import { useApp } from '../app/store';
import { useRequest } from '../app/use-request';
import type { Form } from './settings';

interface Props {
  name: string;
  label: string;
  help: string;
  form: Form;
}

/** Picks among the project's boundaries or loads a file, and keeps the approval number with them. */
export function BoundariesField({ name, label, help, form }: Props): ReactNode {
  const t = useT();
  const revisions = useApp(({ items }) =>
    items.flatMap(({ kind, revision }) => (kind === 'dataset' ? revision : [])).join(),
  );
  const { value: offered } = useRequest('boundaries.list', undefined, revisions);
  const chosen = offered?.find((own) => own.name === form.settings[name]);
  const startWithLatest = useEffectEvent((latest: string) => form.given[name] ?? form.change({ [name]: latest }));
  useEffect(() => {
    if (offered?.length) startWithLatest(offered.at(-1)!.name);
  }, [offered]);

  const load = async (): Promise<void> => {
    const loaded = await runJob(message('import.reading'), (jobId) => request('boundaries.load', { jobId }));
    if (!loaded) return;
    for (const warning of loaded.warnings) notify('warning', warning);
    form.change({ [name]: loaded.name });
  };
  const approve = (typed: string): void => {
    if (!chosen || typed.trim() === chosen.approval) return;
    const edit = { kind: 'changeVariables' as const, columns: [chosen.column], patch: { label: typed.trim() } };
    void request('dataset.edit', { view: { datasetId: chosen.id, filters: [] }, edit });
  };
  return (
    <div className="wide boundaries-field">
      <Field label={label} hint={help}>
        <div className="boundaries-choice">
          <Select value={chosen?.name ?? ''} onChange={(_, { value }) => form.change({ [name]: value })}>
            <option value="">{t('map.boundaries.none')}</option>
            {offered?.map((own) => (
              <option key={own.id} value={own.name}>
                {own.name}
              </option>
            ))}
          </Select>
          <Button onClick={() => void load()}>{t('map.load')}</Button>
        </div>
      </Field>
      {chosen && (
        <Field label={t('map.approval')} hint={t('map.approval.help')}>
          <Input
            key={`${chosen.id} ${chosen.approval}`}
            defaultValue={chosen.approval}
            maxLength={100}
            onBlur={({ target }) => approve(target.value)}
            onKeyDown={(event) =>
              event.key === 'Enter' &&
              (event.preventDefault(), event.stopPropagation(), approve(event.currentTarget.value))
            }
          />
        </Field>
      )}
    </div>
  );
}
