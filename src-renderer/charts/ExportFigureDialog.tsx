import { FIGURE_FORMATS, figureSize, restyled, type Figure, type FigureFormat } from '@shared/charts/figure';
import type { ChartAddress } from '@shared/charts/stored-chart';
import { PRESETS, SIZE_LIMITS_MM, type ChartStyle } from '@shared/charts/style';
import { message } from '@shared/locales/text';
import { DPI_LIMITS } from '@shared/report/printer';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { runJob } from '../app/jobs';
import { useT } from '../app/language';
import { reportWritten } from '../app/notices';
import { closeDialog } from '../app/store';
import { ChoiceField, NumberField } from '../controls/fields';
import { FormDialog } from '../controls/FormDialog';
import { LanguageField } from '../controls/LanguageField';
import { FigureImage } from './FigureImage';

/** A paper's figures are exported one after another, and alike. */
let lastChoices: { format: FigureFormat; dpi?: number } = { format: 'png' };

/** Exports one figure, or all of the report's. */
export default function ExportFigureDialog({ one }: { one?: { address: ChartAddress; figure: Figure } }): ReactNode {
  const t = useT();
  const [choices, setChoices] = useState(lastChoices);
  const [style, setStyle] = useState<ChartStyle>({});
  const [language, setLanguage] = useState(t.language);
  const { format, dpi = DPI_LIMITS.usual } = choices;
  const figure = one && restyled(one.figure, style);
  const size = figure && figureSize(figure);
  const isRaster = format === 'png' || format === 'tiff';
  const pixels = (length: number): string => String(Math.round((length * dpi) / 25.4));

  async function save(): Promise<void> {
    lastChoices = choices;
    const work = (jobId: string): Promise<string | undefined> =>
      request('chart.export', { jobId, address: one?.address, format, dpi, style, language });
    reportWritten(await runJob(message('job.exporting'), work));
  }

  return (
    <FormDialog
      title={t(one ? 'figure.export' : 'figure.exportAll')}
      subtitle={one ? undefined : t('figure.exportAll.help')}
      action={t('chart.export')}
      width={one && 1040}
      onSubmit={save}
      onClose={closeDialog}
    >
      <div className={one && 'figure-export'}>
        <div className="stack">
          <div className="field-row">
            <ChoiceField
              label={t('report.format')}
              value={format}
              choices={FIGURE_FORMATS}
              nameOf={(choice) => t(`fileType.${choice}`)}
              onChange={(next) => setChoices({ ...choices, format: next })}
            />
            <LanguageField value={language} onChange={setLanguage} />
          </div>
          <ChoiceField
            label={t('style.preset')}
            value={style.preset}
            choices={[undefined, ...PRESETS]}
            nameOf={(choice) => t(`style.preset.${choice ?? 'own'}`)}
            onChange={(preset) => setStyle({ ...style, preset })}
          />
          <div className="field-row">
            <NumberField
              label={t('style.width')}
              value={style.width}
              usual={size?.width}
              limits={SIZE_LIMITS_MM}
              onChange={(width) => setStyle({ ...style, width })}
            />
            <NumberField
              label={t('style.height')}
              value={style.height}
              usual={size?.height}
              limits={SIZE_LIMITS_MM}
              onChange={(height) => setStyle({ ...style, height })}
            />
            {isRaster && (
              <NumberField
                label={t('figure.dpi')}
                value={choices.dpi}
                usual={DPI_LIMITS.usual}
                limits={{ ...DPI_LIMITS, integer: true }}
                onChange={(next) => setChoices({ format, dpi: next })}
              />
            )}
          </div>
          <p className="muted small">
            {t('figure.widths')}{' '}
            {isRaster && size && t('figure.pixels', { width: pixels(size.width), height: pixels(size.height) })}
          </p>
        </div>
        {figure && size && (
          <div className="chart-preview">
            <FigureImage figure={figure} language={language} />
            <p className="chart-notes muted small">
              {t('figure.size', { width: String(size.width), height: String(size.height) })}
            </p>
          </div>
        )}
      </div>
    </FormDialog>
  );
}
