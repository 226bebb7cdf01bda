import { Button } from '@fluentui/react-components';
import type { DataOutline } from '@shared/procedures/declaration';
import { choiceOf, MOST_KEYS, STRUCTURE_PARTS, type StructureChoice } from '@shared/structure/structure';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { closeDialog } from '../app/store';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { ChoiceField } from '../controls/fields';
import { FormDialog } from '../controls/FormDialog';
import './structure.css';

interface PartProps {
  part: (typeof STRUCTURE_PARTS)[number];
  names: string[];
  /** The columns that no part has taken. */
  free: string[];
  onChange: (names: string[]) => void;
}

/** A list for each column that is chosen, and one more while there is room for another. */
function Part({ part, names, free, onChange }: PartProps): ReactNode {
  const t = useT();
  const slots = names.length < (part === 'weight' ? 1 : MOST_KEYS) ? [...names, undefined] : names;
  return (
    <div className="structure-part" role="group" aria-label={t(`structure.${part}`)}>
      <strong>{t(`structure.${part}`)}</strong>
      <div className="structure-columns">
        {slots.map((name, place) => (
          <ChoiceField
            key={place}
            bare
            label={
              place === 0
                ? t(`structure.${part}`)
                : t('structure.further', { part: t(`structure.${part}`), place: place + 1 })
            }
            value={name}
            choices={[undefined, ...(name === undefined ? [] : [name]), ...free]}
            nameOf={(choice) => choice ?? t(place > 0 && name === undefined ? 'structure.and' : 'structure.none')}
            onChange={(choice) => onChange(slots.with(place, choice).filter((own) => own !== undefined))}
          />
        ))}
      </div>
      <span className="muted small">{t(`structure.${part}.help`)}</span>
    </div>
  );
}

function Form({
  datasetId,
  outline: { variables, structure },
}: {
  datasetId: number;
  outline: DataOutline;
}): ReactNode {
  const t = useT();
  const [choice, setChoice] = useState(choiceOf(structure!));
  const { value: words, failure } = useRequest('dataset.structure', { datasetId, choice });
  const taken = Object.values(choice).flat();
  const set = (parts: StructureChoice): Promise<unknown> =>
    request('dataset.edit', { view: { datasetId, filters: [] }, edit: { kind: 'setStructure', ...parts } });
  return (
    <FormDialog
      title={t('structure.title')}
      subtitle={t('structure.about')}
      width={520}
      disabled={Boolean(failure)}
      onSubmit={() => set(choice)}
      onClose={closeDialog}
    >
      {STRUCTURE_PARTS.map((part) => (
        <Part
          key={part}
          part={part}
          names={choice[part]}
          free={variables.flatMap(({ name, type }) =>
            taken.includes(name) || (part === 'weight' && type !== 'number') ? [] : name,
          )}
          onChange={(names) => setChoice({ ...choice, [part]: names })}
        />
      ))}
      <div className="row">
        <output className="structure-words spacer">{words && t.text(words.summary)}</output>
        {structure!.chosen && (
          <Button size="small" onClick={() => void set({}).then(closeDialog)}>
            {t('structure.find')}
          </Button>
        )}
      </div>
      {words?.misfit && <Banner intent="warning" text={words.misfit} />}
      {failure && <Banner intent="error" text={failure.detail} />}
    </FormDialog>
  );
}

export default function StructureDialog({ datasetId }: { datasetId: number }): ReactNode {
  const { value: outline } = useRequest('dataset.outline', { datasetId, filters: [] });
  return outline && <Form datasetId={datasetId} outline={outline} />;
}
