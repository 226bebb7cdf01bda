import { Button } from '@fluentui/react-components';
import { TableSettingsRegular, WarningRegular } from '@fluentui/react-icons';
import type { Item } from '@shared/project/items';
import type { ReactNode } from 'react';
import { runCommand } from '../app/commands';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';

/** Says what a row is, and opens the dialog that changes it. */
export function StructureButton({ item }: { item: Item }): ReactNode {
  const t = useT();
  const { value: words } = useRequest('dataset.structure', { datasetId: item.id }, item.revision);
  if (!words) return null;
  return (
    <Button
      className="structure-button"
      size="small"
      icon={words.misfit ? <WarningRegular /> : <TableSettingsRegular />}
      title={words.misfit ? t.text(words.misfit) : t('structure.title')}
      onClick={() => runCommand('structure')}
    >
      <span className="ellipsis">{t.text(words.summary)}</span>
    </Button>
  );
}
