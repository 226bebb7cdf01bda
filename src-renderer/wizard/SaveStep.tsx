import { Checkbox, Field, Input } from '@fluentui/react-components';
import type { Keep } from '@shared/project/items';
import type { ReactNode } from 'react';
import { useT } from '../app/language';

export function SaveStep({
  hasModel,
  keep,
  onChange,
}: {
  hasModel: boolean;
  keep: Keep;
  onChange: (keep: Keep) => void;
}): ReactNode {
  const t = useT();
  const checkbox = (name: 'model' | 'columns', wording: typeof name | 'newColumns' = name): ReactNode => (
    <Field className="check-field wide" hint={t(`keep.${wording}.help`)}>
      <Checkbox
        label={t(`keep.${wording}`)}
        checked={keep[name]}
        onChange={() => onChange({ ...keep, [name]: !keep[name] })}
      />
    </Field>
  );
  if (!hasModel)
    return (
      <div className="step-options">
        <div className="fields">{checkbox('columns', 'newColumns')}</div>
      </div>
    );
  return (
    <div className="step-options">
      <div className="fields">
        {checkbox('model')}
        <Field className="indented" label={t('keep.modelName')}>
          <Input
            disabled={!keep.model}
            placeholder={t('keep.modelName.default')}
            value={keep.modelName}
            onChange={(_, { value }) => onChange({ ...keep, modelName: value })}
          />
        </Field>
        {checkbox('columns')}
      </div>
    </div>
  );
}
