import { Checkbox } from '@fluentui/react-components';
import { panelLetter } from '@shared/charts/figure';
import { MOST_PANELS, type ChartAddress, type StoredChart } from '@shared/charts/stored-chart';
import { Fragment, type ReactNode } from 'react';
import { useT } from '../../app/language';
import { useRequest } from '../../app/use-request';
import { ChoiceField } from '../../controls/fields';

type Panels = Extract<StoredChart, { panels: unknown }>;

const isSame = (a: ChartAddress, b: ChartAddress): boolean => a.itemId === b.itemId && a.blockId === b.blockId;

/** Charts become panels in the order that they are ticked. */
export function PanelsPane({ chart, onChange }: { chart: Panels; onChange: (chart: Panels) => void }): ReactNode {
  const t = useT();
  const { value: offered = [] } = useRequest('chart.list', undefined);
  const panels = chart.panels.filter((panel) => offered.some(({ address }) => isSame(address, panel)));
  return (
    <>
      <ChoiceField
        label={t('figure.columns')}
        value={chart.columns}
        choices={[1, 2, 3, 4]}
        nameOf={String}
        onChange={(columns) => onChange({ ...chart, columns })}
      />
      <div className="panel-list">
        {offered.map(({ address, title, owner }, index) => {
          const place = panels.findIndex((panel) => isSame(panel, address));
          const startsGroup =
            index === 0 || (address.blockId !== undefined && address.itemId !== offered[index - 1].address.itemId);
          return (
            <Fragment key={`${address.itemId} ${address.blockId}`}>
              {startsGroup && <h3 className="muted small">{t.text(owner)}</h3>}
              <Checkbox
                label={`${place < 0 ? '' : `${panelLetter(place)} `}${t.text(title)}`}
                checked={place >= 0}
                disabled={place < 0 && panels.length >= MOST_PANELS}
                onChange={() =>
                  onChange({ ...chart, panels: place < 0 ? [...panels, address] : panels.toSpliced(place, 1) })
                }
              />
            </Fragment>
          );
        })}
      </div>
    </>
  );
}
