import { CopyRegular } from '@fluentui/react-icons';
import { positionsAlong } from '@shared/charts/apply-style';
import { tallness } from '@shared/charts/figure';
import { limitNotes } from '@shared/charts/limit-notes';
import type { ChartStyle } from '@shared/charts/style';
import type { PointAddress } from '@shared/ipc/chart-requests';
import { message, type Language } from '@shared/locales/text';
import type { Block, NoteBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { copyOfTable } from '@shared/output/clipboard';
import { showTable } from '@shared/output/table-text';
import type { PartEdit } from '@shared/report/presentation';
import type { ReactNode } from 'react';
import { writeClipboard } from '../app/api';
import { useT } from '../app/language';
import { notify } from '../app/notices';
import { Animation } from '../charts/Animation';
import { Chart } from '../charts/Chart';
import { Banner } from '../controls/Banner';
import { IconButton } from '../controls/IconButton';
import { textWidth } from '../controls/text-width';
import { ResultTable } from './ResultTable';

export type TitledBlock = Exclude<Block, NoteBlock>;

const CHART_HEIGHT_PX = 310;
const HALF_WIDTH_PX = 340;
const CELL_PADDING_PX = 20;
const MOST_CATEGORIES_IN_HALF = 8;

function needsWidth({ large, facets, x, series }: ChartBlock): boolean {
  if (large || facets || x.scale === 'date') return true;
  return x.scale === 'category' && new Set(positionsAlong(series, 'x')).size > MOST_CATEGORIES_IN_HALF;
}

function fitsHalfWidth(block: TitledBlock, language: Language): boolean {
  if (block.type !== 'table' || block.folded || block.columns.length > 8)
    return block.type === 'chart' && !needsWidth(block);
  const { columns, rows } = showTable({ ...block, rows: block.rows.slice(0, 30) }, language);
  const widths = columns.map(({ text }, i) => Math.max(textWidth(text), ...rows.map((row) => textWidth(row[i].text))));
  return widths.reduce((sum, width) => sum + width + CELL_PADDING_PX, 0) <= HALF_WIDTH_PX;
}

const INTENT_OF_TONE = { good: 'success', warning: 'warning', bad: 'error' } as const;

export function NoteView({ block }: { block: NoteBlock }): ReactNode {
  const t = useT();
  return block.tone === 'plain' ? (
    <p>{t.text(block.text)}</p>
  ) : (
    <Banner intent={INTENT_OF_TONE[block.tone]} text={block.text} />
  );
}

interface Props {
  block: TitledBlock;
  anchor?: string;
  title: string;
  edit?: PartEdit;
  closed?: boolean;
  /** In place of the plain title. */
  heading?: ReactNode;
  buttons?: ReactNode;
  onPick?: (points: PointAddress[]) => void;
  onTurn?: (view: ChartStyle['view']) => void;
}

/** A table, chart or equation under its title. */
export function BlockCard({
  block,
  anchor,
  title,
  edit = {},
  closed,
  heading,
  buttons,
  onPick,
  onTurn,
}: Props): ReactNode {
  const t = useT();

  async function copy(): Promise<void> {
    if (block.type === 'table')
      await writeClipboard(copyOfTable(showTable({ ...block, title }, t.language, edit.decimals)));
    if (block.type === 'equation') await navigator.clipboard.writeText(block.lines.join('\n'));
    notify('success', message('output.copied'));
  }

  function content(): ReactNode {
    if (block.type === 'table') return <ResultTable block={block} decimals={edit.decimals} />;
    if (block.type === 'equation') return <pre className="equation">{block.lines.join('\n')}</pre>;
    return (
      <div className="block-chart" style={{ height: CHART_HEIGHT_PX * tallness(block) }}>
        {block.motion ? (
          <Animation chart={block} style={edit.style} />
        ) : (
          <Chart chart={block} style={edit.style} onPick={onPick} onTurn={onTurn} />
        )}
      </div>
    );
  }

  const half = !closed && fitsHalfWidth(block, t.language);
  return (
    <section id={anchor} className="block card" data-half={half || undefined} data-block={block.id} aria-label={title}>
      <div className="block-head">
        {heading ?? <h2>{title}</h2>}
        {block.type !== 'chart' && (
          <IconButton small label={t('output.copy')} icon={<CopyRegular />} onClick={() => void copy()} />
        )}
        {buttons}
      </div>
      {!closed && content()}
      {!closed &&
        [
          ...(block.notes ?? []),
          ...(block.type === 'chart' ? limitNotes(block, edit.style ?? {}, t.language) : []),
        ].map((note, place) => (
          <p key={place} className="block-note muted small">
            {t.text(note)}
          </p>
        ))}
    </section>
  );
}

/** A block that is only shown, with no way to arrange it. */
export function PlainBlock({ block }: { block: Block }): ReactNode {
  const t = useT();
  return block.type === 'note' ? <NoteView block={block} /> : <BlockCard block={block} title={t.text(block.title)} />;
}
