import { ChevronDownRegular, ChevronRightRegular } from '@fluentui/react-icons';
import { figureOf } from '@shared/charts/figure';
import type { ChartStyle } from '@shared/charts/style';
import { isFolded, titleOfPart } from '@shared/report/presentation';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { openDialog } from '../app/store';
import { ChartButtons } from '../charts/ChartButtons';
import { usePicking } from '../charts/use-picking';
import { MoreButton } from '../controls/MoreButton';
import { NameEditor } from '../controls/NameEditor';
import { BlockCard, type TitledBlock } from './BlockCard';
import { partMenu } from './part-menu';
import type { Arrangement } from './use-arrangement';

interface Props {
  block: TitledBlock;
  arrangement: Arrangement;
  index: number;
  anchor: string;
}

/** A stored result's card, with the ways to arrange it. Reference material is closed until asked for. */
export function BlockView({ block, arrangement, index, anchor }: Props): ReactNode {
  const t = useT();
  const part = arrangement.parts[index];
  const { edit } = part;
  const folds = part.hidden && isFolded(block);
  const [peeking, setPeeking] = useState(false);
  const [renaming, setRenaming] = useState(false);
  const title = t.text(titleOfPart(part));
  const resultId = arrangement.item.id;
  const address = { itemId: resultId, blockId: block.id };
  const { onPick, link } = usePicking(address);
  const canPick = block.type === 'chart' && block.series.some((series) => 'rows' in series);
  const restyle = (changes: ChartStyle): void => arrangement.edit(block.id, { style: { ...edit.style, ...changes } });
  const rename = (name: string): void =>
    block.type === 'chart' ? restyle({ title: name }) : arrangement.edit(block.id, { title: name });

  const folding = (
    <>
      <h2>
        <button type="button" className="row" aria-expanded={peeking} onClick={() => setPeeking(!peeking)}>
          {peeking ? <ChevronDownRegular /> : <ChevronRightRegular />}
          {title}
        </button>
      </h2>
      <span className="muted small">{t('output.hidden')}</span>
    </>
  );
  const buttons = (
    <>
      {link}
      {block.type === 'chart' && (
        <ChartButtons
          small
          address={address}
          figure={figureOf(block, edit.style)}
          onEdit={() => openDialog({ type: 'chart', start: { resultId, block, style: edit.style } })}
        />
      )}
      <MoreButton groups={() => partMenu(arrangement, index, () => setRenaming(true), t)} />
    </>
  );
  return (
    <BlockCard
      {...{ block, anchor, title, edit, buttons }}
      closed={folds && !peeking}
      heading={
        renaming ? (
          <NameEditor name={title} onRename={rename} onDone={() => setRenaming(false)} />
        ) : folds ? (
          folding
        ) : undefined
      }
      onPick={canPick ? onPick : undefined}
      onTurn={(view) => restyle({ view })}
    />
  );
}
