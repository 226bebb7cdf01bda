import { Button } from '@fluentui/react-components';
import { DocumentDataRegular, FlowchartRegular, TableAddRegular, TableRegular } from '@fluentui/react-icons';
import type { Item } from '@shared/project/items';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { showItem, useApp } from '../app/store';
import { useRequest } from '../app/use-request';

const LINKS = [
  { to: 'datasetId', label: 'output.toDataset', icon: <TableRegular /> },
  { to: 'resultId', label: 'output.toResult', icon: <DocumentDataRegular /> },
  { to: 'modelId', label: 'output.toModel', icon: <FlowchartRegular /> },
  { to: 'madeId', label: 'output.toMade', icon: <TableAddRegular /> },
] as const;

/** The dataset that a result or model came from, and what else came with it. */
export function ResultLinks({ item }: { item: Item }): ReactNode {
  const t = useT();
  const items = useApp((state) => state.items);
  const { value: links } = useRequest('result.links', { id: item.id }, item.revision);
  return LINKS.map(({ to, label, icon }) => {
    const linked = items.find(({ id }) => id === links?.[to] && id !== item.id);
    return (
      linked && (
        <Button
          key={to}
          className="result-link"
          size="small"
          icon={icon}
          title={t(label)}
          onClick={() => showItem(linked.id)}
        >
          <span className="ellipsis">
            {(to === 'modelId' || to === 'resultId') && t.text(linked.name) === t.text(item.name)
              ? t(`output.${to}`)
              : t.text(linked.name)}
          </span>
        </Button>
      )
    );
  });
}
