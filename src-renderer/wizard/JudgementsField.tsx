import { Textarea } from '@fluentui/react-components';
import { UserError } from '@shared/errors';
import { formatNumber } from '@shared/output/format-number';
import {
  comparisonsOf,
  CONSISTENT,
  judgementsText,
  type Comparison,
  type Judgement,
} from '@shared/procedures/evaluation/composite/judgements';
import { groupsIn } from '@shared/procedures/evaluation/composite/lists';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { readIndicators } from './GroupsField';
import type { Form } from './settings';
import './judgements.css';

const SCALE = [9, 8, 7, 6, 5, 4, 3, 2, 1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6, 1 / 7, 1 / 8, 1 / 9];

const short = (value: number): number => Number(value.toPrecision(3));
const spelt = (ratio: number): string => (ratio >= 1 ? String(short(ratio)) : `1/${short(1 / ratio)}`);

function Matrix({
  comparison,
  onJudge,
}: {
  comparison: Comparison;
  onJudge: (row: number, column: number, ratio: number) => void;
}): ReactNode {
  const t = useT();
  const { group, members, matrix, weights, cr, worst } = comparison;
  const fails = cr >= CONSISTENT;
  const cell = (ratio: number, i: number, j: number): ReactNode => {
    const choices = SCALE.map(spelt).includes(spelt(ratio)) ? SCALE : [ratio, ...SCALE];
    return (
      <select
        aria-label={t('composite.judge', { first: members[i].title, second: members[j].title })}
        className={fails && worst.includes(i) && worst.includes(j) ? 'doubtful' : undefined}
        value={spelt(ratio)}
        onChange={({ target }) => onJudge(i, j, choices[target.selectedIndex])}
      >
        {choices.map((choice) => (
          <option key={choice}>{spelt(choice)}</option>
        ))}
      </select>
    );
  };
  return (
    <div className="judgement-matrix">
      <table>
        <thead>
          <tr>
            <th scope="col">{group ?? t('composite.topLevel')}</th>
            <th scope="col">{t('stat.weight')}</th>
            {members.map(({ name, title }) => (
              <th key={name} scope="col" title={title}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {members.map(({ name, title }, i) => (
            <tr key={name}>
              <th scope="row" title={title}>
                {title}
              </th>
              <td>{formatNumber(weights[i], 'score')}</td>
              {matrix[i].map((ratio, j) => (
                <td key={members[j].name}>
                  {j > i ? cell(ratio, i, j) : <span className="muted">{spelt(ratio)}</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={fails ? 'small inconsistent' : 'small muted'} role="status">
        {t(fails ? 'composite.inconsistentHint' : 'composite.consistentHint', { cr: formatNumber(cr, 'score', 3) })}
      </p>
    </div>
  );
}

const comparisonsIn = (form: Form, text: string): Comparison[] | UserError =>
  readIndicators(
    form,
    (indicators) => comparisonsOf(indicators, groupsIn(form.settings.groups as string, indicators), text).comparisons,
  );

/** A matrix of pairwise judgements for each level, with its weights and consistency ratio as they change. */
export function JudgementsField({
  name,
  label,
  help,
  form,
}: {
  name: string;
  label: string;
  help: string;
  form: Form;
}): ReactNode {
  const t = useT();
  const text = form.settings[name] as string;
  const found = comparisonsIn(form, text);
  const comparisons = found instanceof UserError ? [] : found;
  const judge = (changed: Comparison, row: number, column: number, ratio: number): void => {
    const all = comparisons.flatMap((own) =>
      own.members.flatMap((first, i) =>
        own.members.flatMap((second, j): Judgement[] =>
          j > i
            ? [[first.name, second.name, own === changed && i === row && j === column ? ratio : own.matrix[i][j]]]
            : [],
        ),
      ),
    );
    form.change({ [name]: judgementsText(all) });
  };
  return (
    <fieldset className="wide judgements">
      <legend>{label}</legend>
      <p className="muted small">{t('composite.judgeHint')}</p>
      {found instanceof UserError && <p className="small inconsistent">{t.text(found.detail)}</p>}
      {comparisons
        .filter(({ members }) => members.length > 1)
        .map((own) => (
          <Matrix key={own.group ?? ''} comparison={own} onJudge={(...cell) => judge(own, ...cell)} />
        ))}
      <details>
        <summary className="small">{t('composite.judgementsAsText')}</summary>
        <Textarea
          aria-label={label}
          rows={5}
          value={text}
          onChange={(_, { value }) => form.change({ [name]: value })}
        />
        <p className="muted small">{help}</p>
      </details>
    </fieldset>
  );
}
