import { Checkbox, Field, Input } from '@fluentui/react-components';
import type { Keeps } from '@shared/procedures/declaration';
import type { Keep } from '@shared/project/items';
import type { ReactNode } from 'react';
import { useT } from '../app/language';

export function SaveStep({
  keeps,
  keep,
  onChange,
}: {
  keeps: Keeps;
  keep: Keep;
  onChange: (keep: Keep) => void;
}): ReactNode {
  const t = useT();
  const checkbox = (name: 'model' | 'columns', wording: 'model' | NonNullable<Keeps['columns']>): ReactNode => (
    <Field className="check-field wide" hint={wording === 'table' ? undefined : t(`keep.${name}.help`)}>
      <Checkbox
        label={t(`keep.${wording}`)}
        checked={keep[name]}
        onChange={() => onChange({ ...keep, [name]: !keep[name] })}
      />
    </Field>
  );
  return (
    <div className="step-options">
      <div className="fields">
        {keeps.model && checkbox('model', 'model')}
        {keeps.model && (
          <Field className="indented" label={t('keep.modelName')}>
            <Input
              disabled={!keep.model}
              placeholder={t('keep.modelName.default')}
              value={keep.modelName}
              onChange={(_, { value }) => onChange({ ...keep, modelName: value })}
            />
          </Field>
        )}
        {keeps.columns && checkbox('columns', keeps.columns)}
      </div>
    </div>
  );
}
