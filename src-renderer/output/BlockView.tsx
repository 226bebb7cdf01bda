import { Button } from '@fluentui/react-components';
import { ArrowDownloadRegular, ChevronDownRegular, ChevronRightRegular, CopyRegular } from '@fluentui/react-icons';
import { message, type Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Block, NoteBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { copyOfTable } from '@shared/output/clipboard';
import { showTable } from '@shared/output/table-text';
import { useState, type ReactNode } from 'react';
import { request, writeClipboard } from '../app/api';
import { useT } from '../app/language';
import { notify, reportWritten } from '../app/notices';
import { Chart, loadPlotly } from '../charts/Chart';
import { ActionMenu } from '../controls/ActionMenu';
import { Banner } from '../controls/Banner';
import { textWidth } from '../controls/text-width';
import { ResultTable } from './ResultTable';

export type TitledBlock = Exclude<Block, NoteBlock>;

const INTENT_OF_TONE = { good: 'success', warning: 'warning', bad: 'error' } as const;
const HALF_WIDTH_PX = 340;
const CELL_PADDING_PX = 20;

function fitsHalfWidth(block: TitledBlock, language: Language): boolean {
  if (block.type !== 'table' || block.folded || block.columns.length > 8) return block.type === 'chart';
  const { columns, rows } = showTable({ ...block, rows: block.rows.slice(0, 30) }, language);
  const widths = columns.map(({ text }, i) => Math.max(textWidth(text), ...rows.map((row) => textWidth(row[i].text))));
  return widths.reduce((sum, width) => sum + width + CELL_PADDING_PX, 0) <= HALF_WIDTH_PX;
}

async function saveChart(chart: ChartBlock, language: Language, format: 'png' | 'svg'): Promise<void> {
  const bytes = await (await loadPlotly()).imageOf(chart, language, format);
  reportWritten(await request('chart.save', { name: translate(chart.title, language), format, bytes }));
}

async function copyBlock(block: TitledBlock, language: Language): Promise<void> {
  if (block.type === 'table') {
    await writeClipboard(copyOfTable(showTable(block, language)));
  } else if (block.type === 'equation') {
    await navigator.clipboard.writeText(block.lines.join('\n'));
  } else {
    const png = new Blob([await (await loadPlotly()).imageOf(block, language, 'png')], { type: 'image/png' });
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
  }
  notify('success', message('output.copied'));
}

function Content({ block }: { block: TitledBlock }): ReactNode {
  const t = useT();
  if (block.type === 'chart') return <Chart chart={block} />;
  if (block.type === 'table') return <ResultTable table={showTable(block, t.language)} />;
  return <pre className="equation">{block.lines.join('\n')}</pre>;
}

function TitledBlockView({ block, anchor }: { block: TitledBlock; anchor: string }): ReactNode {
  const t = useT();
  const foldable = block.type !== 'chart' && block.folded;
  const [open, setOpen] = useState(!foldable);
  const half = fitsHalfWidth(block, t.language);
  const title = t.text(block.title);
  return (
    <section id={anchor} className="block card" data-half={half || undefined} data-block={block.id} aria-label={title}>
      <div className="block-head">
        <h2>
          {foldable ? (
            <button type="button" className="row" aria-expanded={open} onClick={() => setOpen(!open)}>
              {open ? <ChevronDownRegular /> : <ChevronRightRegular />}
              {title}
            </button>
          ) : (
            title
          )}
        </h2>
        <Button
          appearance="subtle"
          size="small"
          icon={<CopyRegular />}
          onClick={() => void copyBlock(block, t.language)}
        >
          {t('output.copy')}
        </Button>
        {block.type === 'chart' && (
          <ActionMenu
            small
            label={t('output.save')}
            icon={<ArrowDownloadRegular />}
            groups={[
              (['png', 'svg'] as const).map((format) => ({
                label: t(`fileType.${format}`),
                run: () => void saveChart(block, t.language, format),
              })),
            ]}
          />
        )}
      </div>
      {open && <Content block={block} />}
      {open &&
        block.notes?.map((note, index) => (
          <p key={index} className="block-note muted small">
            {t.text(note)}
          </p>
        ))}
    </section>
  );
}

export function BlockView({ block, anchor }: { block: Block; anchor: string }): ReactNode {
  const t = useT();
  if (block.type !== 'note') return <TitledBlockView block={block} anchor={anchor} />;
  if (block.tone === 'plain') return <p className="plain-note">{t.text(block.text)}</p>;
  return <Banner intent={INTENT_OF_TONE[block.tone]} text={block.text} />;
}
