import { Button, Checkbox } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { DatasetSource } from '@shared/ipc/recipe-requests';
import { withEditions } from '@shared/recipes/editions';
import type { ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { IconButton } from '../controls/IconButton';

export interface ChosenSource extends DatasetSource {
  skipped?: boolean;
}

interface Props {
  sources: ChosenSource[];
  disabled: boolean;
  guard: (work: () => Promise<unknown>) => void;
  onChange: (id: number, changes: Partial<ChosenSource>) => void;
}

/** Shows every path in full before it is read, since the project may be a stranger's. */
export function RefreshSources({ sources, disabled, guard, onChange }: Props): ReactNode {
  const t = useT();
  const choose = async ({ id, paths }: ChosenSource): Promise<void> => {
    // A name with no extension is a folder of images.
    const isFolder = /[\\/][^.\\/]+(?<!ubyte)$/.test(paths[0] ?? '');
    const chosen = await request(isFolder ? 'import.chooseFolder' : 'import.choose');
    if (chosen.length > 0) onChange(id, { paths: withEditions(paths, chosen), skipped: false });
  };
  return (
    <ul className="recipe-sources">
      {sources.map((source) => {
        const { id, name, paths, skipped } = source;
        return (
          <li key={id}>
            <div>
              <Checkbox
                label={name}
                checked={paths.length > 0 && !skipped}
                disabled={disabled || paths.length === 0}
                onChange={(_, { checked }) => onChange(id, { skipped: !checked })}
              />
              {paths.length === 0 && <p className="muted small">{t('recipe.pasted')}</p>}
              {paths.map((path) => (
                <p key={path} className="muted small row">
                  {path}
                  {paths.length > 1 && (
                    <IconButton
                      small
                      label={t('refresh.removeEdition')}
                      icon={<DismissRegular />}
                      disabled={disabled}
                      onClick={() => onChange(id, { paths: paths.filter((other) => other !== path) })}
                    />
                  )}
                </p>
              ))}
            </div>
            <Button size="small" disabled={disabled} onClick={() => guard(() => choose(source))}>
              {t(paths.length > 1 ? 'refresh.addEdition' : 'recipe.otherFile')}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
