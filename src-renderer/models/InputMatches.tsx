import type { NameMatch } from '@shared/import/options';
import type { ModelField } from '@shared/models/summary';
import { titleOf, variableTitle, type Variable } from '@shared/table/variable';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { ChoiceField } from '../controls/fields';
import './models.css';

/** Each row lists every column, which for thousands of both would hold the window up. */
const MOST_CHOICES = 20_000;

interface Props {
  inputs: ModelField[];
  columns: Variable[];
  /** For each input, the column that has its name. */
  byName: (string | undefined)[];
  matches: NameMatch[];
  onChange: (matches: NameMatch[]) => void;
}

/** The column that stands for each of a model's inputs. Those that no name settles come first. */
export function InputMatches({ inputs, columns, byName, matches, onChange }: Props): ReactNode {
  const t = useT();
  const titles = new Map(columns.map((own) => [own.name, own.label ? `${own.name} · ${own.label}` : own.name]));
  const rows = inputs
    .map((input, place) => ({ input, found: byName[place] }))
    .sort((a, b) => Number(Boolean(a.found)) - Number(Boolean(b.found)));
  const shown = rows.slice(0, Math.max(1, MOST_CHOICES / columns.length));
  const isOpen = ({ input, found }: (typeof rows)[number]): boolean =>
    !found && !matches.some(({ was }) => was === input.name);
  const open = rows.filter(isOpen).length;
  return (
    <fieldset className="input-matches">
      <legend>{open > 0 ? t('apply.unmatched', { count: open }) : t('apply.matched')}</legend>
      <div>
        {shown.map((row) => {
          const { input, found } = row;
          const others = matches.filter(({ was }) => was !== input.name);
          return (
            <div key={input.name} data-open={isOpen(row) || undefined}>
              <span className="ellipsis" title={input.name}>
                {variableTitle(input)}
              </span>
              <ChoiceField
                bare
                label={titleOf(input)}
                value={matches.find(({ was }) => was === input.name)?.now ?? found}
                choices={[...(found ? [] : [undefined]), ...titles.keys()]}
                nameOf={(name) => (name ? titles.get(name)! : t('apply.chooseColumn'))}
                onChange={(now) => onChange(now && now !== found ? [...others, { was: input.name, now }] : others)}
              />
            </div>
          );
        })}
      </div>
      {shown.length < rows.length && (
        <p className="muted small">{t('apply.notListed', { count: rows.length - shown.length })}</p>
      )}
    </fieldset>
  );
}
