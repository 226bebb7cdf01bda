import { Field, Input } from '@fluentui/react-components';
import type { Variable } from '@shared/table/variable';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { FormDialog } from '../controls/FormDialog';
import { renameInFilters } from './editor-state';
import type { SheetController } from './sheet-controller';

export interface ColumnDialogProps {
  sheet: SheetController;
  column: number;
  variable: Variable;
  onClose: () => void;
}

export function RenameDialog({ sheet, column, variable, onClose }: ColumnDialogProps): ReactNode {
  const t = useT();
  const [name, setName] = useState(variable.name);
  async function rename(): Promise<void> {
    await sheet.edit({ kind: 'changeVariables', columns: [column], patch: { name } });
    renameInFilters(sheet.datasetId, variable.name, name);
  }
  return (
    <FormDialog title={t('data.renameColumn')} onSubmit={rename} onClose={onClose}>
      <Field label={t('variable.name')}>
        <Input
          autoFocus
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={(_, { value }) => setName(value)}
        />
      </Field>
    </FormDialog>
  );
}
