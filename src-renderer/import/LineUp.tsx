import { Button, Select } from '@fluentui/react-components';
import type { LinedUpIndicator } from '@shared/import/preview';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { Modal } from '../controls/Modal';
import type { Choosing } from './use-preview';
import './line-up.css';

const namesOf = (indicator: LinedUpIndicator): string[] => indicator.map(({ name }) => name);
const editionsOf = (indicator: LinedUpIndicator): boolean[] =>
  indicator[0].samples.map((_, edition) => indicator.some(({ samples }) => samples[edition] !== null));

interface RowsProps {
  indicator: LinedUpIndicator;
  /** Those that no edition has beside it. */
  partners: LinedUpIndicator[];
  onGroup: (...groups: string[][]) => void;
}

function IndicatorRows({ indicator, partners, onGroup }: RowsProps): ReactNode {
  const t = useT();
  const names = namesOf(indicator);
  const editions = editionsOf(indicator);
  const merging = partners.length > 0 && (
    <Select
      size="small"
      aria-label={t('editions.mergeOne', { name: names[0] })}
      value=""
      onChange={(_, { value }) => onGroup([...namesOf(partners[Number(value)]), ...names])}
    >
      <option value="">{t('editions.merge')}</option>
      {partners.map(([{ name }], index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </Select>
  );
  return (
    <tbody>
      {indicator.map(({ name, samples }, place) => (
        <tr key={place}>
          <th scope="row" title={name}>
            {name}
          </th>
          <td className="line-up-action">
            {place === 0 ? (
              merging
            ) : (
              <Button
                size="small"
                aria-label={t('editions.splitOne', { name })}
                onClick={() => onGroup(names.toSpliced(place, 1), [name])}
              >
                {t('editions.split')}
              </Button>
            )}
          </td>
          {samples.map((sample, edition) => (
            <td key={edition} data-present={sample !== null} data-absent={!editions[edition]}>
              {sample ?? (place === 0 && !editions[edition] && t('editions.absent'))}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/** The indicators of stacked tables against their editions, to merge or split. */
export function LineUp({ preview: { lineUp }, options, choose }: Choosing): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  if (!lineUp) return null;
  const { editions, indicators } = lineUp;
  const close = (): void => setOpen(false);
  const group = (...groups: string[][]): void => {
    const named = new Set(groups.flat());
    const others = (options.lineUp ?? []).filter((names) => !names.some((name) => named.has(name)));
    choose({ lineUp: [...others, ...groups] });
  };
  const coverage = indicators.map(editionsOf);
  const partnersOf = (own: number): LinedUpIndicator[] =>
    indicators.filter((_, other) => !coverage[other].some((has, edition) => has && coverage[own][edition]));

  const footer = (
    <>
      <div className="row spacer">
        {options.lineUp && <Button onClick={() => choose({ lineUp: undefined })}>{t('editions.reset')}</Button>}
      </div>
      <Button appearance="primary" onClick={close}>
        {t('button.close')}
      </Button>
    </>
  );
  return (
    <>
      <Button size="small" className="line-up-open" onClick={() => setOpen(true)}>
        {t('editions.open')}
      </Button>
      {isOpen && (
        <Modal
          title={t('editions.title')}
          subtitle={t('editions.hint')}
          width={1240}
          height={760}
          footer={footer}
          onClose={close}
        >
          <div className="line-up" role="group" tabIndex={0} aria-label={t('editions.title')}>
            <table>
              <thead>
                <tr>
                  <th>{t('editions.header')}</th>
                  <th className="line-up-action">{t('editions.action')}</th>
                  {editions.map((label, index) => (
                    <th key={index} title={label}>
                      {label}
                    </th>
                  ))}
                </tr>
              </thead>
              {indicators.map((indicator, index) => (
                <IndicatorRows key={index} indicator={indicator} partners={partnersOf(index)} onGroup={group} />
              ))}
            </table>
          </div>
        </Modal>
      )}
    </>
  );
}
