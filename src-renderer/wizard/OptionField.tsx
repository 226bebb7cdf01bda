import { Checkbox, Field, Input, Select, Textarea } from '@fluentui/react-components';
import type { NumberOption, NumbersOption, Option } from '@shared/procedures/declaration';
import { choiceLabel, helpOf, toNumber, toNumbers } from '@shared/procedures/option-text';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import { ConvolutionsField } from '../pictures/ConvolutionsField';
import { BoundariesField } from './BoundariesField';
import { EventField } from './EventField';
import { FormulaField } from './FormulaField';
import { GroupsField } from './GroupsField';
import { JudgementsField } from './JudgementsField';
import { LayersField } from './LayersField';
import { ModelSelect } from './ModelSelect';
import { ResultsField } from './ResultsField';
import { RolePicker } from './RolePicker';
import { ScenarioGrid } from './ScenarioGrid';
import { TermsField } from './TermsField';
import type { Form } from './settings';

interface Props<O> {
  name: string;
  spec: O;
  form: Form;
}

/** Keeps the text as typed, so that "0." is not tidied away mid-number. Empty means the default. */
function NumberInput({ name, spec, form }: Props<NumberOption | NumbersOption>): ReactNode {
  const t = useT();
  const spell = (value: unknown): string => [value].flat().join(', ');
  const [text, setText] = useState(spell(form.settings[name]));
  const parse = (typed: string): unknown => (spec.kind === 'number' ? toNumber(typed, spec) : toNumbers(typed, spec));
  return (
    <Input
      value={text}
      placeholder={spec.default === null ? t(spec.placeholder ?? 'wizard.automatic') : spell(spec.default)}
      onChange={(_, { value }) => {
        setText(value);
        form.change({ [name]: value.trim() === '' ? undefined : parse(value) });
      }}
    />
  );
}

function DatasetSelect({ name, spec, form }: Props<Extract<Option, { kind: 'dataset' }>>): ReactNode {
  const t = useT();
  const others = useApp((state) => state.items).filter(({ id, kind }) => kind === 'dataset' && id !== form.datasetId);
  return (
    <Select value={form.settings[name] as string} onChange={(_, { value }) => form.change({ [name]: value })}>
      <option value="">
        {t(spec.optional ?? (others.length > 0 ? 'wizard.chooseDataset' : 'wizard.noOtherDataset'))}
      </option>
      {others.map((item) => (
        <option key={item.id} value={t.text(item.name)}>
          {t.text(item.name)}
        </option>
      ))}
    </Select>
  );
}

function Control({
  name,
  spec,
  form,
}: Props<Exclude<Option, { kind: 'boolean' | 'choices' | 'terms' | 'results' }>>): ReactNode {
  const t = useT();
  const text = {
    value: form.settings[name] as string,
    onChange: (_: unknown, { value }: { value: string }) => form.change({ [name]: value }),
  };
  if (spec.kind === 'variables') return <RolePicker name={name} spec={spec} form={form} />;
  if (spec.kind === 'dataset') return <DatasetSelect name={name} spec={spec} form={form} />;
  if (spec.kind === 'model') return <ModelSelect name={name} form={form} />;
  if (spec.kind === 'text') return spec.widget === 'lines' ? <Textarea rows={5} {...text} /> : <Input {...text} />;
  if (spec.kind !== 'choice') return <NumberInput name={name} spec={spec} form={form} />;
  return (
    <Select {...text}>
      {spec.values.map((value) => (
        <option key={value} value={value}>
          {t.text(choiceLabel(spec.label, value))}
        </option>
      ))}
    </Select>
  );
}

/** The control for one option, chosen by its kind, with its label and help. */
export function OptionField({ name, spec, form }: Props<Option>): ReactNode {
  const t = useT();
  const value = form.settings[name];
  const set = (next: unknown): void => form.change({ [name]: next });
  const [label, help] = [t(spec.label), t.text(helpOf(spec.label))];

  if (spec.kind === 'boolean') {
    return (
      <Field className="check-field" hint={help}>
        <Checkbox label={label} checked={value === true} onChange={(_, { checked }) => set(checked)} />
      </Field>
    );
  }
  if (spec.kind === 'choices') {
    const chosen = new Set(value as string[]);
    const toggle = (choice: string): void =>
      set(spec.values.filter((other) => chosen.has(other) !== (other === choice)));
    return (
      <fieldset className="wide choices">
        <legend>{label}</legend>
        <div>
          {spec.values.map((choice) => (
            <Checkbox
              key={choice}
              label={t.text(choiceLabel(spec.namedAs ?? spec.label, choice))}
              checked={chosen.has(choice)}
              onChange={() => toggle(choice)}
            />
          ))}
        </div>
        <p className="muted small">{help}</p>
      </fieldset>
    );
  }
  if (spec.kind === 'results') return <ResultsField name={name} spec={spec} label={label} help={help} form={form} />;
  if (spec.kind === 'dataset' && spec.widget)
    return <BoundariesField name={name} label={label} help={help} form={form} />;
  if (spec.kind === 'terms') return <TermsField name={name} spec={spec} label={label} help={help} form={form} />;
  if (spec.kind === 'numbers' && spec.widget === 'layers') {
    return <LayersField label={label} help={help} spec={spec} sizes={value as number[] | null} onChange={set} />;
  }
  if (spec.kind === 'text' && spec.eventOf)
    return <EventField name={name} role={spec.eventOf} label={label} help={help} form={form} />;
  if (spec.kind === 'text' && spec.widget === 'groups')
    return <GroupsField name={name} label={label} help={help} form={form} />;
  if (spec.kind === 'text' && spec.widget === 'judgements')
    return <JudgementsField name={name} label={label} help={help} form={form} />;
  if (spec.kind === 'text' && spec.widget === 'convolutions') return <ConvolutionsField form={form} />;
  if (spec.kind === 'text' && spec.widget === 'scenarios')
    return <ScenarioGrid name={name} label={label} help={help} form={form} />;
  if (spec.kind === 'text' && spec.widget === 'formula') {
    return (
      <FormulaField
        label={label}
        help={help}
        variables={form.data.variables}
        formula={value as string}
        onChange={set}
      />
    );
  }
  return (
    <Field label={label} hint={help} className={spec.kind === 'text' && spec.widget ? 'wide' : undefined}>
      <Control name={name} spec={spec} form={form} />
    </Field>
  );
}
