import { Checkbox } from '@fluentui/react-components';
import { seriesKey } from '@shared/charts/apply-style';
import { DASHES, MARKERS, type SeriesStyle } from '@shared/charts/style';
import type { Text } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { Fragment, type ReactNode } from 'react';
import { useT } from '../../app/language';
import { ChoiceField, TextField } from '../../controls/fields';
import { Look } from '../plotly/look';
import type { PaneProps } from './pane';

const LINED = ['line', 'line-points', 'steps', 'area', 'radar'];
const POINTED = ['points', 'space'];
const FILLED = ['bars', 'box', 'pie'];

interface Entry {
  name?: Text;
  mark: Series['mark'];
  slot: number;
}

/** What can be styled on its own, by key: a series wherever it appears, or a pie's slice. */
function entriesOf({ series }: ChartBlock): Map<string, Entry> {
  const entries = series.flatMap((each, index): [string, Entry][] => {
    const { mark, name, colour = index } = each;
    if (mark === 'pie')
      return each.x.map((slice, slot) => [JSON.stringify(slice), { name: slice as Text, mark, slot }]);
    const isFixed =
      mark === 'regions' ||
      mark === 'heatmap' ||
      mark === 'contour' ||
      ('faint' in each && each.faint) ||
      ('attached' in each && each.attached);
    return isFixed ? [] : [[seriesKey(series, index), { name, mark, slot: colour }]];
  });
  return new Map(entries);
}

export function SeriesPane({ figure, style, change }: PaneProps): ReactNode {
  const t = useT();
  const entries = [...entriesOf(figure.panels[0].chart)];
  const look = new Look(style, { language: t.language, dark: false, width: 0, height: 0 });
  if (entries.length === 0) return <p className="muted">{t('style.noSeries')}</p>;
  return (
    <div className="edit-rows series-edits">
      {(['shown', 'name', 'colour', 'dash', 'marker'] as const).map((heading) => (
        <span key={heading} className="muted small">
          {t(`style.${heading}`)}
        </span>
      ))}
      {entries.map(([key, { name, mark, slot }], index) => {
        const edits = style.series?.[key] ?? {};
        const edit = (changes: SeriesStyle): void =>
          change({ series: { ...style.series, [key]: { ...edits, ...changes } } });
        const title = name === undefined ? t('style.series', { number: index + 1 }) : t.text(name);
        const label = (what: 'shown' | 'name' | 'colour' | 'dash' | 'marker'): string =>
          `${t(`style.${what}`)}: ${title}`;
        const usualColour = look.pen(slot)[FILLED.includes(mark) ? 'fill' : 'colour'];
        const hasLine = LINED.includes(mark);
        return (
          <Fragment key={key}>
            <Checkbox
              aria-label={label('shown')}
              disabled={mark === 'pie'}
              checked={!edits.hidden}
              onChange={(_, { checked }) => edit({ hidden: !checked })}
            />
            <TextField
              bare
              label={label('name')}
              value={edits.name}
              placeholder={title}
              onChange={(next) => edit({ name: next })}
            />
            <input
              type="color"
              aria-label={label('colour')}
              value={edits.colour ?? usualColour}
              onChange={({ target }) => edit({ colour: target.value })}
            />
            {hasLine ? (
              <ChoiceField
                bare
                label={label('dash')}
                value={edits.dash}
                choices={[undefined, ...DASHES]}
                nameOf={(dash) => t(dash ? `style.dash.${dash}` : 'wizard.automatic')}
                onChange={(dash) => edit({ dash })}
              />
            ) : (
              <span />
            )}
            {hasLine || POINTED.includes(mark) ? (
              <ChoiceField
                bare
                label={label('marker')}
                value={edits.marker}
                choices={[undefined, ...MARKERS, ...(hasLine ? ['none' as const] : [])]}
                nameOf={(marker) => t(marker ? `style.marker.${marker}` : 'wizard.automatic')}
                onChange={(marker) => edit({ marker })}
              />
            ) : (
              <span />
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
