import { Button } from '@fluentui/react-components';
import { AddRegular, DismissRegular } from '@fluentui/react-icons';
import { markPlace } from '@shared/charts/places';
import { Fragment, type ReactNode } from 'react';
import { useT } from '../../app/language';
import { ChoiceField, TextField } from '../../controls/fields';
import { IconButton } from '../../controls/IconButton';
import type { PaneProps } from './pane';

const MOST_MARKS = 30;

interface ListProps<T> {
  kind: 'guides' | 'annotations';
  list: T[];
  blank: T;
  fields: (entry: T, edit: (changes: Partial<T>) => void) => ReactNode;
  onChange: (list: T[]) => void;
}

function EditableList<T>({ kind, list, blank, fields, onChange }: ListProps<T>): ReactNode {
  const t = useT();
  return (
    <fieldset className="axis-edits">
      <legend>{t(`style.${kind}`)}</legend>
      <p className="muted small">{t(`style.${kind}.help`)}</p>
      <div className={`edit-rows ${kind}-edits`}>
        {list.map((entry, index) => (
          <Fragment key={index}>
            {fields(entry, (changes) => onChange(list.with(index, { ...entry, ...changes })))}
            <IconButton
              small
              label={t('sidebar.delete')}
              icon={<DismissRegular />}
              onClick={() => onChange(list.toSpliced(index, 1))}
            />
          </Fragment>
        ))}
      </div>
      <Button
        size="small"
        icon={<AddRegular />}
        disabled={list.length >= MOST_MARKS}
        onClick={() => onChange([...list, blank])}
      >
        {t(`style.${kind}.add`)}
      </Button>
    </fieldset>
  );
}

export function MarksPane({ figure, style, change }: PaneProps): ReactNode {
  const t = useT();
  const { guides = [], annotations = [] } = style;
  const placing = { chart: figure.panels[0].chart, style, language: t.language };
  const hasSecond = placing.chart.secondY !== undefined;
  const lost = [
    ...guides,
    ...annotations.flatMap(
      ({ x, y, second }) =>
        [
          { along: 'x', at: x },
          { along: second ? 'secondY' : 'y', at: y },
        ] as const,
    ),
  ].find(({ along, at }) => at.trim() && markPlace(placing, along, at) === undefined);
  const text = (label: string, value: string, onChange: (text: string) => void): ReactNode => (
    <TextField bare label={label} placeholder={label} value={value} onChange={(typed) => onChange(typed ?? '')} />
  );
  return (
    <>
      <EditableList
        kind="guides"
        list={guides}
        blank={{ along: 'y' as const, at: '', label: '' }}
        onChange={(list) => change({ guides: list })}
        fields={({ along, at, label }, edit) => (
          <>
            <ChoiceField
              bare
              label={t('style.direction')}
              value={along}
              choices={hasSecond || along === 'secondY' ? (['y', 'secondY', 'x'] as const) : (['y', 'x'] as const)}
              nameOf={(choice) => t(`style.direction.${choice}`)}
              onChange={(next) => edit({ along: next })}
            />
            {text(t('style.at'), at, (next) => edit({ at: next }))}
            {text(t('style.text'), label, (next) => edit({ label: next }))}
          </>
        )}
      />
      <EditableList
        kind="annotations"
        list={annotations}
        blank={{ text: '', x: '', y: '' }}
        onChange={(list) => change({ annotations: list })}
        fields={(annotation, edit) => (
          <>
            {text(t('style.text'), annotation.text, (next) => edit({ text: next }))}
            {text('x', annotation.x, (x) => edit({ x }))}
            {text('y', annotation.y, (y) => edit({ y }))}
            {hasSecond || annotation.second ? (
              <ChoiceField
                bare
                label={t('style.side')}
                value={annotation.second ? 'secondY' : 'y'}
                choices={['y', 'secondY'] as const}
                nameOf={(choice) => t(`style.side.${choice}`)}
                onChange={(side) => edit({ second: side === 'secondY' })}
              />
            ) : (
              <span />
            )}
          </>
        )}
      />
      {lost && (
        <p className="edit-problem small">
          {t('style.noSuchPlace', { place: lost.at, axis: lost.along === 'x' ? 'x' : 'y' })}
        </p>
      )}
    </>
  );
}
