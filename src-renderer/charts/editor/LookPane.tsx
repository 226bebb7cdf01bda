import { Checkbox, Radio, RadioGroup } from '@fluentui/react-components';
import { figureAcross, figureSize } from '@shared/charts/figure';
import { LEGEND_PLACES, PRESETS, SIZE_LIMITS_MM, type Preset } from '@shared/charts/style';
import type { ReactNode } from 'react';
import { useT } from '../../app/language';
import { ChoiceField, NumberField, TextField } from '../../controls/fields';
import type { PaneProps } from './pane';

export function LookPane({ figure, style, change }: PaneProps): ReactNode {
  const t = useT();
  const { preset = 'screen' } = style;
  const isPrint = preset === 'apa' || preset === 'journal';
  const { width, height } = figureSize(figure);
  const toggle = (name: 'showTitle' | 'grid' | 'dataLabels', usual: boolean): ReactNode => (
    <Checkbox
      label={t(`style.${name}`)}
      checked={style[name] ?? usual}
      onChange={(_, { checked }) => change({ [name]: checked === true })}
    />
  );
  return (
    <>
      <RadioGroup
        aria-label={t('style.preset')}
        value={preset}
        onChange={(_, { value }) => change({ preset: value as Preset })}
      >
        {PRESETS.map((choice) => (
          <Radio
            key={choice}
            value={choice}
            label={
              <>
                {t(`style.preset.${choice}`)} <span className="muted small">· {t(`style.preset.${choice}.help`)}</span>
              </>
            }
          />
        ))}
      </RadioGroup>
      <TextField
        label={t('style.title')}
        value={style.title}
        placeholder={t.text(figure.title)}
        onChange={(title) => change({ title })}
      />
      <div className="field-row">
        <NumberField
          label={t('style.width')}
          value={style.width}
          usual={width}
          limits={SIZE_LIMITS_MM}
          onChange={(next) => change({ width: next })}
        />
        <NumberField
          label={t('style.height')}
          value={style.height}
          usual={height}
          limits={SIZE_LIMITS_MM}
          onChange={(next) => change({ height: next })}
        />
        <NumberField
          label={t('style.points')}
          value={style.points}
          usual={figureAcross(figure).points}
          limits={{ min: 5, max: 36, unit: 'pt' }}
          onChange={(points) => change({ points })}
        />
      </div>
      {figure.panels.length === 1 && (
        <ChoiceField
          label={t('style.legend')}
          value={style.legend}
          choices={[undefined, ...LEGEND_PLACES]}
          nameOf={(place) => t(place ? `style.legend.${place}` : 'wizard.automatic')}
          onChange={(legend) => change({ legend })}
        />
      )}
      <div className="checks">
        {toggle('showTitle', !isPrint)}
        {figure.panels.length === 1 && toggle('grid', !isPrint)}
        {figure.panels.length === 1 && toggle('dataLabels', false)}
      </div>
    </>
  );
}
