import { Dropdown, Option, Select } from '@fluentui/react-components';
import type { VariablesOption } from '@shared/procedures/declaration';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { assignment, type Form } from './settings';

const MOST_OFFERED = 2000;

/** A role as a drop-down list, for one that comes and goes with another setting. */
export function RolePicker({ name, spec, form }: { name: string; spec: VariablesOption; form: Form }): ReactNode {
  const t = useT();
  const chosen = form.settings[name] as string[];
  const offered = form.data.variables.filter(({ type }) => spec.accepts.includes(type)).slice(0, MOST_OFFERED);
  const choose = (names: string[]): void => form.change(assignment(form, name, names));
  if (spec.max === 1) {
    return (
      <Select value={chosen[0] ?? ''} onChange={(_, { value }) => choose(value ? [value] : [])}>
        <option value="">{t('wizard.chooseVariable')}</option>
        {offered.map((variable) => (
          <option key={variable.name} value={variable.name}>
            {variable.name}
          </option>
        ))}
      </Select>
    );
  }
  return (
    <Dropdown
      multiselect
      placeholder={t('wizard.chooseVariable')}
      value={chosen.join(', ')}
      selectedOptions={chosen}
      onOptionSelect={(_, { selectedOptions }) => choose(selectedOptions)}
    >
      {offered.map((variable) => (
        <Option key={variable.name} value={variable.name}>
          {variable.name}
        </Option>
      ))}
    </Dropdown>
  );
}
