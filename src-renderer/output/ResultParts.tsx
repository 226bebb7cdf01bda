import type { MouseEvent, ReactNode } from 'react';
import { useApp } from '../app/store';
import { BlockView } from './BlockView';
import { NextSteps } from './NextSteps';
import { ProseView } from './ProseView';
import { reopenWizard } from './reopen';
import type { Arrangement } from './use-arrangement';
import './output.css';

export const anchorOf = (itemId: number, partId: string): string => `part-${itemId}-${partId}`;

export function ResultParts({ arrangement }: { arrangement: Arrangement }): ReactNode {
  const { item, stored, parts } = arrangement;
  const dataset = useApp(({ items }) => items.find(({ id }) => id === stored.datasetId));
  // A double-click on a chart resets its zoom, in text selects a word, and on a button is just a hasty click.
  const onDoubleClick = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('.chart, .prose, button, input, [role=menu]')) void reopenWizard(item.id);
  };
  return (
    <div className="blocks" onDoubleClick={onDoubleClick}>
      <NextSteps result={stored.result} resultId={item.id} datasetId={dataset?.id} />
      {parts.map(({ block }, index) => {
        const props = { arrangement, index, anchor: anchorOf(item.id, block.id) };
        return block.type === 'note' || block.type === 'prose' ? (
          <ProseView key={block.id} block={block} {...props} />
        ) : (
          <BlockView key={block.id} block={block} {...props} />
        );
      })}
    </div>
  );
}
