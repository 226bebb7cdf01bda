import { Button, Checkbox } from '@fluentui/react-components';
import { keyOfLive, LATEST, liveSchema, MOST_DECIMALS, type Live } from '@shared/report/content';
import type { LiveValue } from '@shared/report/live-text';
import { useState, type ReactNode } from 'react';
import { useT } from '../../app/language';
import { currentItem, useApp } from '../../app/store';
import { useRequest } from '../../app/use-request';
import { ChoiceField } from '../../controls/fields';
import { Modal } from '../../controls/Modal';
import { useReportState } from '../report-context';
import { CellPicker } from './CellPicker';
import { DatumPicker } from './DatumPicker';
import type { Picked } from './picking';

/** `phrase` is the direction with the size of the change, as in “fell 3.2%”. `sign` says that of a growth rate. */
const FORMS = ['value', 'period', 'difference', 'percent', 'points', 'direction', 'phrase', 'sign'] as const;
const WITHOUT_PERIOD = ['value', 'sign'] as const;
type Form = (typeof FORMS)[number];
const DECIMALS = [undefined, ...Array.from({ length: MOST_DECIMALS + 1 }, (_, count) => count)];

interface Props {
  /** The one that is being changed. */
  start?: Live;
  onPick: (lives: Live[], values: Record<string, LiveValue>) => void;
  onClose: () => void;
}

/** The last one that was picked, since a paragraph usually quotes several figures from one place. */
let lastPicked: Live | undefined;

export function LivePicker({ start, onPick, onClose }: Props): ReactNode {
  const t = useT();
  const items = useApp((state) => state.items);
  const tabled = useReportState().sources.filter(({ parts }) => parts.some(({ kind }) => kind === 'table'));
  const origins = [...items.filter(({ kind }) => kind === 'dataset'), ...tabled];
  const opening = [start, lastPicked].find((live) => origins.some((origin) => origin.id === live?.of));
  const [id, setId] = useState(Number(opening?.of ?? currentItem('dataset')?.id ?? origins.at(0)?.id ?? 0));
  const [picked, setPicked] = useState<Picked>();
  const [form, setForm] = useState<Form>(start?.show ?? 'value');
  const [moves, setMoves] = useState(start?.period === undefined || start.period === LATEST);
  const [onYear, setOnYear] = useState(start?.onYear ?? false);
  const [unsigned, setUnsigned] = useState(start?.unsigned ?? false);
  const [decimals, setDecimals] = useState(start?.decimals);

  const period = picked?.live.period;
  const back = picked && period !== undefined ? picked.periods.toReversed().indexOf(period) : 0;
  const livesOf = (own: Form): Live[] => {
    if (!picked) return [];
    const live = (show: Live['show'], isUnsigned = unsigned): Live => {
      const isChange = show !== 'value' && show !== 'period' && show !== 'sign';
      return liveSchema.parse({
        ...picked.live,
        ...(moves && period !== undefined && back >= 0 && { period: LATEST, back: back || undefined }),
        ...(show !== 'value' && { show }),
        ...(isChange && picked.hasSeasons && onYear && { onYear }),
        ...(isUnsigned && { unsigned: true }),
        decimals,
      });
    };
    if (own === 'sign') return start ? [live('sign')] : [live('sign'), live('value', true)];
    return own === 'phrase' ? [live('direction'), live('percent', true)] : [live(own)];
  };
  const forms: readonly Form[] = period === undefined ? WITHOUT_PERIOD : FORMS;
  const chosen = forms.includes(form) ? form : 'value';
  const { value: values = {} } = useRequest('report.values', forms.flatMap(livesOf));
  const preview = (own: Form): string | undefined => {
    const texts = livesOf(own).map((live) => (values[keyOfLive(live)] as LiveValue | undefined)?.text);
    if (texts.length === 0 || texts.includes(undefined)) return undefined;
    return texts.map((text) => t.text(text!)).join(t.language === 'en' ? ' ' : '');
  };
  const insert = (): void => {
    [lastPicked] = livesOf(chosen);
    onPick(livesOf(chosen), values);
    onClose();
  };

  const Picker = tabled.some((source) => source.id === id) ? CellPicker : DatumPicker;
  const footer = (
    <>
      <Button appearance="primary" disabled={preview(chosen) === undefined} onClick={insert}>
        {t(start ? 'button.ok' : 'editor.live.insert')}
      </Button>
      <Button onClick={onClose}>{t('button.cancel')}</Button>
    </>
  );
  return (
    <Modal
      title={t('editor.live.title')}
      subtitle={t('editor.live.help')}
      width={960}
      height={620}
      footer={footer}
      onClose={onClose}
    >
      <div className="live-picker">
        <div className="stack">
          <ChoiceField
            label={t('editor.live.from')}
            value={id}
            choices={origins.map((origin) => origin.id)}
            nameOf={(own) => t.text(origins.find((origin) => origin.id === own)!.name)}
            onChange={(own) => {
              setPicked(undefined);
              setId(own);
            }}
          />
          <Picker key={id} id={id} start={opening?.of === id ? opening : undefined} onPick={setPicked} />
        </div>
        <div className="stack">
          {!picked && <p className="muted">{t('editor.live.click')}</p>}
          <div role="radiogroup" aria-label={t('editor.live.show')} hidden={!picked}>
            {forms.map((own) => (
              <label key={own} className="live-form">
                <input type="radio" name="live-form" checked={own === chosen} onChange={() => setForm(own)} />
                <span>{t(`live.show.${own}`)}</span>
                <strong>{preview(own) ?? '—'}</strong>
              </label>
            ))}
          </div>
          {picked && preview('value') === undefined && Object.keys(values).length > 0 && (
            <p className="muted small">{t('editor.live.notFound')}</p>
          )}
          {period !== undefined && (
            <>
              <Checkbox
                label={t('editor.live.moves', {
                  period: back > 0 ? t('live.period.back', { count: back }) : t('live.period.latest'),
                })}
                checked={moves}
                onChange={() => setMoves(!moves)}
              />
              {picked?.hasSeasons && (
                <Checkbox label={t('editor.live.onYear')} checked={onYear} onChange={() => setOnYear(!onYear)} />
              )}
              <Checkbox label={t('editor.live.unsigned')} checked={unsigned} onChange={() => setUnsigned(!unsigned)} />
            </>
          )}
          {picked && (
            <ChoiceField
              label={t('output.decimals')}
              value={decimals}
              choices={DECIMALS}
              nameOf={(count) => (count === undefined ? t('wizard.automatic') : String(count))}
              onChange={setDecimals}
            />
          )}
        </div>
      </div>
    </Modal>
  );
}
