import { Button, Input } from '@fluentui/react-components';
import { ArrowRightRegular, SearchRegular } from '@fluentui/react-icons';
import type { RawOptions, VariablesOption } from '@shared/procedures/declaration';
import { helpOf } from '@shared/procedures/option-text';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { assignment, EMPTIED, isChosen, isStructural, type Form } from './settings';
import { VariableList } from './VariableList';

type Role = [name: string, spec: VariablesOption];
const SOURCE = '';

/** The variable list beside the role boxes, with the step's other options below those. */
export function Roles({ roles, form, children }: { roles: Role[]; form: Form; children: ReactNode }): ReactNode {
  const t = useT();
  const { data, settings, change } = form;
  const [query, setQuery] = useState('');
  const [selection, setSelection] = useState({ list: SOURCE, names: [] as string[] });
  const byName = new Map(data.variables.map((variable) => [variable.name, variable]));
  const held = (role: string): string[] => settings[role] as string[];
  const accepted = ({ accepts }: VariablesOption, names: string[]): string[] =>
    names.filter((name) => accepts.some((type) => type === byName.get(name)?.type));
  const without = (role: string, names: string[]): string[] => held(role).filter((name) => !names.includes(name));

  function update(changes: RawOptions): void {
    change(changes);
    setSelection({ list: SOURCE, names: [] });
  }

  /** Chosen variables take the place of automatic ones, and leave any other role. */
  function assign([role, spec]: Role, offered: string[]): void {
    const names = accepted(spec, offered);
    if (names.length === 0) return;
    update(assignment(form, role, [...(isChosen(form, role) ? without(role, names) : []), ...names]));
  }

  function remove(role: string, names: string[]): void {
    const left = without(role, names);
    update({ [role]: left.length > 0 ? left : EMPTIED });
  }

  /**
   * A double-click fills the first role that still needs a variable, or else adds to the main list. The unit and the
   * time stay where they are, and only a date joins the time.
   */
  function assignAnywhere(offered: string[]): void {
    const names = offered.filter(
      (name) => !roles.some(([role, spec]) => isStructural(spec) && held(role).includes(name)),
    );
    const areDates = names.every((name) => byName.get(name)?.type === 'date');
    const possible = roles.filter(([, spec]) => accepted(spec, names).length > 0);
    const usual = possible.filter(
      ([, spec]) => accepted({ ...spec, accepts: spec.fallsBackOn ?? spec.accepts }, names).length > 0,
    );
    const suitable = usual.length > 0 ? usual : possible;
    const lists = suitable.filter(([, { max, fallback }]) => max !== 1 && fallback !== 'time');
    const role =
      suitable.find(([name, { min }]) => held(name).length < min) ??
      suitable.find(([name, { fallback }]) => fallback === 'time' && areDates && held(name).length === 0) ??
      lists.findLast(([, spec]) => !isStructural(spec) && (spec.min > 0 || spec.fallback)) ??
      lists.at(0) ??
      suitable.find(([name]) => held(name).length === 0) ??
      suitable.find(([, spec]) => !isStructural(spec));
    if (role) assign(role, names);
  }

  const selecting = (list: string): { selected: string[]; onSelect: (names: string[]) => void } => ({
    selected: selection.list === list ? selection.names : [],
    onSelect: (names) => setSelection({ list, names }),
  });
  const roleOf = new Map(roles.flatMap(([role, { label }]) => held(role).map((name) => [name, t(label)] as const)));
  const found = data.variables.filter(({ name, label }) =>
    `${name} ${label}`.toLowerCase().includes(query.toLowerCase()),
  );

  return (
    <div className="roles">
      <div className="role-source">
        <Input
          size="small"
          type="search"
          contentBefore={<SearchRegular />}
          aria-label={t('wizard.findVariable')}
          placeholder={t('wizard.findVariable')}
          value={query}
          onChange={(_, { value }) => setQuery(value)}
        />
        <VariableList
          label={t('wizard.allVariables')}
          variables={found}
          noteFor={(name) => (roles.length > 1 ? roleOf.get(name) : roleOf.has(name) ? '✓' : undefined)}
          onActivate={assignAnywhere}
          onDrop={(names) => selection.list !== SOURCE && remove(selection.list, names)}
          {...selecting(SOURCE)}
        />
      </div>
      <div className="role-boxes">
        {roles.map(([role, spec]) => (
          <div key={role} className="role" data-size={spec.max === 1 ? 'one' : held(role).length > 2 ? 'many' : 'few'}>
            <Button
              icon={<ArrowRightRegular />}
              title={t('wizard.addTo', { role: t(spec.label) })}
              aria-label={t('wizard.addTo', { role: t(spec.label) })}
              disabledFocusable={selection.list === role || accepted(spec, selection.names).length === 0}
              onClick={() => assign([role, spec], selection.names)}
            />
            <div className="role-label" title={t.text(helpOf(spec.label))}>
              <strong>{t(spec.label)}</strong>
              <span className="muted small ellipsis">{t.text(helpOf(spec.label))}</span>
            </div>
            <VariableList
              removable
              label={t(spec.label)}
              hint={t(spec.min > 0 ? 'wizard.dropHere' : 'wizard.optional')}
              variables={held(role).flatMap((name) => byName.get(name) ?? [])}
              onActivate={(names) => remove(role, names)}
              onDrop={(names) => assign([role, spec], names)}
              {...selecting(role)}
            />
          </div>
        ))}
        <div className="role-options">{children}</div>
      </div>
    </div>
  );
}
