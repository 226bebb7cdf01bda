import { Button } from '@fluentui/react-components';
import { DataLineRegular, MathFormulaRegular, OptionsRegular, TableSimpleRegular } from '@fluentui/react-icons';
import type { Block } from '@shared/output/blocks';
import type { Item } from '@shared/project/items';
import type { MouseEvent, ReactNode } from 'react';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { StaleBanner } from '../recipe/StaleBanner';
import { BlockView } from './BlockView';
import { NextSteps } from './NextSteps';
import { reopenWizard } from './reopen';
import './output.css';

const ICONS = { table: <TableSimpleRegular />, chart: <DataLineRegular />, equation: <MathFormulaRegular /> };
const anchorOf = (index: number): string => `block-${index}`;

function Outline({ blocks }: { blocks: Block[] }): ReactNode {
  const t = useT();
  if (blocks.filter(({ type }) => type !== 'note').length < 2) return null;
  return (
    <nav className="outline" aria-label={t('output.outline')}>
      {blocks.map(
        (block, index) =>
          block.type !== 'note' && (
            <button
              key={index}
              type="button"
              title={t.text(block.title)}
              onClick={() => document.getElementById(anchorOf(index))?.scrollIntoView()}
            >
              {ICONS[block.type]}
              <span className="ellipsis">{t.text(block.title)}</span>
            </button>
          ),
      )}
    </nav>
  );
}

export default function OutputView({ item }: { item: Item }): ReactNode {
  const t = useT();
  const { value: stored, failure } = useRequest('result.read', { id: item.id }, item.revision);
  const dataset = useApp(({ items }) => items.find(({ id }) => id === stored?.datasetId));
  if (failure) return <Banner intent="error" text={failure.detail} />;
  if (!stored) return null;

  const { blocks, warnings } = stored.result;
  const when = new Date(item.createdAt).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
  // A double-click on a chart resets its zoom, and on a button is just a hasty click.
  const onDoubleClick = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('.chart, button, [role=menu]')) void reopenWizard(item.id);
  };
  return (
    <div className="view">
      <div className="view-bar">
        <h1 className="ellipsis">{t.text(item.name)}</h1>
        <span className="muted small ellipsis spacer">{dataset ? `${t.text(dataset.name)} · ${when}` : when}</span>
        <Button appearance="subtle" icon={<OptionsRegular />} onClick={() => void reopenWizard(item.id)}>
          {t('output.reopen')}
        </Button>
      </div>
      <StaleBanner item={item} />
      <div className="output">
        <div className="output-scroll" onDoubleClick={onDoubleClick}>
          <div className="blocks">
            {warnings.map((warning, index) => (
              <Banner key={index} intent="warning" text={warning} />
            ))}
            <NextSteps steps={stored.result.next} datasetId={dataset?.id} />
            {blocks.map((block, index) => (
              <BlockView key={index} block={block} anchor={anchorOf(index)} />
            ))}
          </div>
        </div>
        <Outline blocks={blocks} />
      </div>
    </div>
  );
}
