import { Field, Textarea } from '@fluentui/react-components';
import { formulaFunctions } from '@shared/formula/function-list';
import { referenceTo } from '@shared/formula/live';
import type { Variable } from '@shared/table/variable';
import { useRef, type ReactNode } from 'react';
import { useT } from '../app/language';
import { VariableIcon } from '../controls/VariableIcon';

const MOST_VARIABLES_OFFERED = 400;

interface Props {
  label: string;
  help: string;
  variables: Variable[];
  formula: string;
  onChange: (formula: string) => void;
}

/** A formula box, with the variables and functions a click away. */
export function FormulaField({ label, help, variables, formula, onChange }: Props): ReactNode {
  const t = useT();
  const box = useRef<HTMLTextAreaElement>(null);
  const insert = (before: string, after = ''): void => {
    const element = box.current as HTMLTextAreaElement;
    const caret = element.selectionStart + before.length;
    element.setRangeText(before + after);
    element.setSelectionRange(caret, caret);
    element.focus();
    onChange(element.value);
  };
  return (
    <div className="wide formula">
      <Field label={label} hint={help}>
        <Textarea ref={box} rows={2} value={formula} onChange={(_, { value }) => onChange(value)} />
      </Field>
      <div className="formula-parts" role="group" aria-label={t('wizard.allVariables')}>
        {variables.slice(0, MOST_VARIABLES_OFFERED).map((variable) => (
          <button
            key={variable.name}
            type="button"
            title={variable.label}
            onClick={() => insert(referenceTo(variable.name))}
          >
            <VariableIcon variable={variable} />
            <span className="ellipsis">{variable.name}</span>
          </button>
        ))}
      </div>
      <div className="formula-parts" role="group" aria-label={t('wizard.functions')}>
        {formulaFunctions.map(({ name, signature, help: about }) => (
          <button key={name} type="button" title={t(about)} onClick={() => insert(`${name}(`, ')')}>
            <span>{signature}</span>
            <span className="muted small ellipsis">{t(about)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
