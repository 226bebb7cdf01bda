import { Button } from '@fluentui/react-components';
import { ArrowDownloadRegular, CopyRegular, EditRegular } from '@fluentui/react-icons';
import type { Figure } from '@shared/charts/figure';
import type { ChartAddress } from '@shared/charts/stored-chart';
import type { ReactElement, ReactNode } from 'react';
import { useT } from '../app/language';
import { openDialog } from '../app/store';
import { IconButton } from '../controls/IconButton';
import { copyFigure } from './chart-actions';

interface Props {
  address: ChartAddress;
  /** Absent while it cannot be drawn. */
  figure?: Figure;
  /** Icons alone, for the head of a card. */
  small?: boolean;
  onEdit: () => void;
}

export function ChartButtons({ address, figure, small, onEdit }: Props): ReactNode {
  const t = useT();
  const button = (label: string, icon: ReactElement, onClick: (() => void) | undefined): ReactNode =>
    small ? (
      <IconButton small label={label} icon={icon} disabled={!onClick} onClick={() => onClick?.()} />
    ) : (
      <Button appearance="subtle" icon={icon} disabled={!onClick} onClick={onClick}>
        {label}
      </Button>
    );
  return (
    <>
      {button(t('chart.edit'), <EditRegular />, onEdit)}
      {button(t('output.copy'), <CopyRegular />, figure && (() => void copyFigure(figure)))}
      {button(
        t('chart.export'),
        <ArrowDownloadRegular />,
        figure && (() => openDialog({ type: 'exportFigure', one: { address, figure } })),
      )}
    </>
  );
}
