import { Field, Input, Select } from '@fluentui/react-components';
import type { Limits } from '@shared/procedures/declaration';
import { parseNumber } from '@shared/table/parse-value';
import { useState, type ReactNode } from 'react';

interface Props<Value> {
  label: string;
  value: Value;
  /** Puts the label in the control's name only, for a row under headings. */
  bare?: boolean;
  onChange: (value: Value) => void;
}

function Labelled({ label, bare, children }: { label: string; bare?: boolean; children: ReactNode }): ReactNode {
  return bare ? (
    children
  ) : (
    <Field size="small" label={label}>
      {children}
    </Field>
  );
}

/** Empty is undefined, which stands for what the placeholder says. */
export function TextField({
  label,
  value,
  bare,
  placeholder,
  onChange,
}: Props<string | undefined> & { placeholder?: string }): ReactNode {
  return (
    <Labelled label={label} bare={bare}>
      <Input
        size="small"
        maxLength={100}
        aria-label={label}
        value={value ?? ''}
        placeholder={placeholder}
        onChange={(_, { value: text }) => onChange(text || undefined)}
      />
    </Labelled>
  );
}

/** Keeps the text as typed, and passes on the nearest number within the limits. */
export function NumberField({
  label,
  value,
  usual,
  limits,
  onChange,
}: Props<number | undefined> & { usual?: number; limits: Limits }): ReactNode {
  const [text, setText] = useState<string>();
  const type = (typed: string): void => {
    setText(typed);
    const number = parseNumber(typed);
    const { min = -Infinity, max = Infinity, integer } = limits;
    onChange(number === undefined ? undefined : Math.min(max, Math.max(min, integer ? Math.round(number) : number)));
  };
  return (
    <Labelled label={label}>
      <Input
        size="small"
        inputMode="decimal"
        value={text ?? String(value ?? '')}
        placeholder={String(usual ?? '')}
        onChange={(_, data) => type(data.value)}
        onBlur={() => setText(undefined)}
      />
    </Labelled>
  );
}

interface ChoiceProps<Value> extends Props<Value> {
  choices: readonly Value[];
  nameOf: (choice: Value) => string;
}

export function ChoiceField<Value extends string | number | undefined>({
  label,
  value,
  bare,
  choices,
  nameOf,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <Labelled label={label} bare={bare}>
      <Select
        size="small"
        aria-label={label}
        value={value ?? ''}
        onChange={({ target }) => onChange(choices[target.selectedIndex])}
      >
        {choices.map((choice) => (
          <option key={choice ?? ''} value={choice ?? ''}>
            {nameOf(choice)}
          </option>
        ))}
      </Select>
    </Labelled>
  );
}
