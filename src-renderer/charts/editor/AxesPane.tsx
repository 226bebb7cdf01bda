import { Checkbox } from '@fluentui/react-components';
import { placeOn, styledAxis } from '@shared/charts/apply-style';
import { AXES, type AxisStyle } from '@shared/charts/style';
import type { ReactNode } from 'react';
import { useT } from '../../app/language';
import { TextField } from '../../controls/fields';
import type { PaneProps } from './pane';

export function AxesPane({ figure, style, change }: PaneProps): ReactNode {
  const t = useT();
  const [{ chart }] = figure.panels;
  const marks = new Set(chart.series.map(({ mark }) => mark));
  const shown = AXES.filter(
    (name) => chart[name] && !chart[name].hidden && !marks.has('radar') && !chart.facets?.matrix,
  );
  if (shown.length === 0) return <p className="muted">{t('style.noAxes')}</p>;
  return shown.map((name) => {
    const [axis, edits = {}] = [chart[name]!, style[name]];
    const edit = (changes: AxisStyle): void => change({ [name]: { ...edits, ...changes } });
    const hasRange = axis.scale !== 'category' && !marks.has('space') && !chart.map?.classes;
    const styled = styledAxis(axis, edits);
    const [low, high] = [edits.min, edits.max].map((typed) => placeOn(styled, typed));
    const isUnusable =
      (edits.min && low === undefined) || (edits.max && high === undefined) || (low ?? -Infinity) >= (high ?? Infinity);
    return (
      <fieldset key={name} className="axis-edits">
        <legend>{t(name === 'z' && !marks.has('space') ? 'style.colourScale' : `style.axis.${name}`)}</legend>
        <TextField
          label={t('style.axisTitle')}
          value={edits.title}
          placeholder={t.text(axis.title)}
          onChange={(title) => edit({ title })}
        />
        {hasRange && (
          <div className="field-row">
            <TextField
              label={t('style.min')}
              value={edits.min}
              placeholder={t('wizard.automatic')}
              onChange={(min) => edit({ min })}
            />
            <TextField
              label={t('style.max')}
              value={edits.max}
              placeholder={t('wizard.automatic')}
              onChange={(max) => edit({ max })}
            />
            {name !== 'z' && axis.scale !== 'date' && (
              <Checkbox
                label={t('style.log')}
                checked={styled.scale === 'log'}
                onChange={(_, { checked }) => edit({ log: checked === true })}
              />
            )}
          </div>
        )}
        {hasRange && isUnusable && <p className="edit-problem small">{t('style.badRange')}</p>}
      </fieldset>
    );
  });
}
