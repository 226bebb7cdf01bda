import { Button, Radio, RadioGroup } from '@fluentui/react-components';
import { AddRegular, DeleteRegular } from '@fluentui/react-icons';
import type { NumbersOption } from '@shared/procedures/declaration';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { NumberField } from '../controls/fields';
import { IconButton } from '../controls/IconButton';

const NEW_LAYER_SIZE = 10;

interface Props {
  label: string;
  help: string;
  spec: NumbersOption;
  /** Null is automatic. */
  sizes: number[] | null;
  onChange: (sizes: number[] | null) => void;
}

export function LayersField({ label, help, spec, sizes, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <fieldset className="wide layers">
      <legend>{label}</legend>
      {spec.default === null && (
        <RadioGroup
          layout="horizontal"
          value={sizes ? 'manual' : 'auto'}
          onChange={(_, { value }) => onChange(value === 'auto' ? null : [NEW_LAYER_SIZE])}
        >
          <Radio value="auto" label={t('wizard.automatic')} />
          <Radio value="manual" label={t('layers.manual')} />
        </RadioGroup>
      )}
      {sizes?.map((size, index) => (
        <div key={index} className="row">
          <label className="row">
            {t('layers.layer', { number: index + 1 })}
            <NumberField
              bare
              label={t('layers.layer', { number: index + 1 })}
              limits={spec}
              value={size || undefined}
              onChange={(value = 0) => onChange(sizes.with(index, value))}
            />
          </label>
          <span className="muted">{t('layers.units')}</span>
          <IconButton
            label={t('layers.remove')}
            icon={<DeleteRegular />}
            disabled={sizes.length === 1}
            onClick={() => onChange(sizes.toSpliced(index, 1))}
          />
        </div>
      ))}
      {sizes && (
        <Button
          size="small"
          icon={<AddRegular />}
          disabled={sizes.length >= spec.maxCount}
          onClick={() => onChange([...sizes, NEW_LAYER_SIZE])}
        >
          {t('layers.add')}
        </Button>
      )}
      <p className="muted small">{help}</p>
    </fieldset>
  );
}
