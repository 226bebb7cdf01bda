import type { DataChoices } from '@shared/ipc/report-requests';
import { STATISTICS, type LiveDatum } from '@shared/report/content';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useT } from '../../app/language';
import { useRequest } from '../../app/use-request';
import { Banner } from '../../controls/Banner';
import { ChoiceField } from '../../controls/fields';
import { periodNow, type PickerProps } from './picking';

function Fields({ id, choices, start, onPick }: PickerProps & { choices: DataChoices }): ReactNode {
  const t = useT();
  const { variables, units, periods, hasSeasons } = choices;
  const [live, setLive] = useState((): LiveDatum => {
    const usual = (variables.find(({ type }) => type === 'number') ?? variables.at(0))?.name;
    if (!start || 'part' in start) {
      const where = units.flatMap(({ name, values }) =>
        values.slice(0, 1).map(({ value }) => ({ variable: name, value })),
      );
      const statistic = units.length === 0 && periods.length === 0 ? 'mean' : undefined;
      return { of: id, variable: usual, where, statistic, period: periods.at(-1) };
    }
    const { variable, where, statistic } = start;
    const isThere = variables.some(({ name }) => name === variable);
    return { of: id, variable: isThere ? variable : usual, where, statistic, period: periodNow(start, periods) };
  });
  const tell = useEffectEvent(() => onPick({ live, periods, hasSeasons }));
  useEffect(() => tell(), [live]);

  const { where = [] } = live;
  /** Several rows need a statistic, and one row needs none. */
  const narrow = (changes: Partial<LiveDatum>): void => {
    const next = { ...live, ...changes };
    const isOneRow = (next.where ?? []).length === units.length && (next.period !== undefined || periods.length === 0);
    setLive({ ...next, statistic: isOneRow ? undefined : (live.statistic ?? 'sum') });
  };
  return (
    <>
      <ChoiceField
        label={t('editor.live.variable')}
        value={live.variable}
        choices={variables.map(({ name }) => name)}
        nameOf={(own) => variables.find(({ name }) => name === own)!.title}
        onChange={(variable) => setLive({ ...live, variable })}
      />
      {units.map(({ name, title, values }) => {
        const labels = new Map(values.map(({ value, label }) => [value, label]));
        const others = where.filter(({ variable }) => variable !== name);
        return (
          <ChoiceField
            key={name}
            label={title}
            value={where.find(({ variable }) => variable === name)?.value}
            choices={[undefined, ...labels.keys()]}
            nameOf={(value) => (value === undefined ? t('editor.live.all') : labels.get(value)!)}
            onChange={(value) =>
              narrow({ where: value === undefined ? others : [...others, { variable: name, value }] })
            }
          />
        );
      })}
      {periods.length > 0 && (
        <ChoiceField
          label={t('editor.live.period')}
          value={live.period}
          choices={[...periods.toReversed(), undefined]}
          nameOf={(period) => period ?? t('editor.live.all')}
          onChange={(period) => narrow({ period })}
        />
      )}
      <ChoiceField
        label={t('editor.live.statistic')}
        value={live.statistic}
        choices={[undefined, ...STATISTICS]}
        nameOf={(statistic) => t(statistic ? `live.statistic.${statistic}` : 'editor.live.oneCell')}
        onChange={(statistic) => setLive({ ...live, statistic })}
      />
    </>
  );
}

/** A cell of a dataset by its unit and time, or a statistic of several. */
export function DatumPicker(props: PickerProps): ReactNode {
  const { value, failure } = useRequest('report.choices', { datasetId: props.id });
  if (failure) return <Banner intent="error" text={failure.detail} />;
  return value && <Fields {...props} choices={value} />;
}
