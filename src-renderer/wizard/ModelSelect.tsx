import { Select } from '@fluentui/react-components';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import type { Form } from './settings';

/** One of the project's models, by name. It starts at the newest. */
export function ModelSelect({ name, form }: { name: string; form: Form }): ReactNode {
  const t = useT();
  const names = useApp((state) => state.items).flatMap((item) => (item.kind === 'model' ? t.text(item.name) : []));
  const start = useEffectEvent(() => form.given[name] ?? form.change({ [name]: names.at(-1) }));
  useEffect(() => void start(), []);
  const chosen = form.settings[name] as string;
  return (
    <Select value={chosen} onChange={(_, { value }) => form.change({ [name]: value })}>
      {!names.includes(chosen) && (
        <option value={chosen}>{t(names.length > 0 ? 'wizard.chooseModel' : 'wizard.noModel')}</option>
      )}
      {names.map((own) => (
        <option key={own}>{own}</option>
      ))}
    </Select>
  );
}
