import { Slider } from '@fluentui/react-components';
import { PauseRegular, PlayRegular } from '@fluentui/react-icons';
import type { ChartStyle } from '@shared/charts/style';
import type { ChartBlock } from '@shared/output/chart';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { IconButton } from '../controls/IconButton';
import { Chart } from './Chart';

/** A chart that has `motion`: its still picture until it is played or scrubbed. */
export function Animation({ chart, style }: { chart: ChartBlock; style?: ChartStyle }): ReactNode {
  const t = useT();
  const { seconds, frames } = chart.motion!;
  const [frame, setFrame] = useState<number>();
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => setFrame((last = -1) => (last + 1) % frames.length), seconds * 1000);
    return () => clearInterval(timer);
  }, [playing, seconds, frames.length]);
  const shown = useMemo(
    () => ({ ...chart, motion: undefined, series: frames[frame ?? -1] ?? chart.series }),
    [chart, frames, frame],
  );
  return (
    <div className="animation">
      <Chart chart={shown} style={style} />
      <div className="row">
        <IconButton
          small
          label={t(playing ? 'lab.pause' : 'lab.play')}
          icon={playing ? <PauseRegular /> : <PlayRegular />}
          onClick={() => setPlaying(!playing)}
        />
        <Slider
          className="spacer"
          size="small"
          aria-label={t('lab.time')}
          max={frames.length - 1}
          value={frame ?? 0}
          onChange={(_, { value }) => setFrame(value)}
        />
        <span className="muted small">{((frame ?? 0) * seconds).toFixed(1)} s</span>
      </div>
    </div>
  );
}
