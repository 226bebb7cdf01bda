import { Field, Input, Select } from '@fluentui/react-components';
import { DELIMITERS, EMPTY_LABELS, ORIENTATIONS } from '@shared/import/options';
import { parseRowSpan, rowSpanText, type RowSpan } from '@shared/import/row-span';
import { DATE_ORDERS } from '@shared/table/parse-date';
import { DECIMAL_MARKS } from '@shared/table/parse-number';
import { useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import type { Choosing } from './use-preview';

const ENCODINGS = [
  'utf-8',
  'gb18030',
  'big5',
  'shift_jis',
  'euc-kr',
  'utf-16',
  'windows-1252',
  'windows-1250',
  'windows-1251',
];
const SHAPES = ORIENTATIONS.filter((orientation) => orientation !== 'auto');

interface ChoiceProps<T> {
  label: string;
  values: readonly T[];
  chosen?: T;
  guess?: T;
  wordFor: (value: T) => string;
  onChoose: (value: T | undefined) => void;
}

function Choice<T extends string>({ label, values, chosen, guess, wordFor, onChoose }: ChoiceProps<T>): ReactNode {
  const t = useT();
  return (
    <Field label={label} size="small" data-chosen={chosen !== undefined}>
      <Select value={chosen ?? ''} onChange={(_, { value }) => onChoose(values.find((known) => known === value))}>
        <option value="">
          {guess && !chosen ? t('importing.guessed', { value: wordFor(guess) }) : t('importing.auto')}
        </option>
        {values.map((value) => (
          <option key={value} value={value}>
            {wordFor(value)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

interface RowsProps {
  label: string;
  /** Null is no rows at all. */
  rows: RowSpan | null;
  isChosen: boolean;
  onChoose: (rows: RowSpan | null | undefined) => void;
}

function Rows({ label, rows, isChosen, onChoose }: RowsProps): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState<string>();
  const current = rows ? rowSpanText(rows) : t('importing.none');
  const typed = draft?.normalize('NFKC').trim().toLowerCase();
  const meaning = typed === '0' || typed === t('importing.none') ? null : parseRowSpan(typed ?? '');
  const isInvalid = Boolean(typed) && meaning === undefined;
  const settle = (): void => {
    if (draft === undefined || isInvalid) return;
    onChoose(meaning);
    setDraft(undefined);
  };
  return (
    <Field
      label={label}
      size="small"
      validationMessage={isInvalid ? t('importing.rows.help') : undefined}
      data-chosen={isChosen}
      className="import-rows"
    >
      <Input
        title={t('importing.rows.help')}
        value={draft ?? (isChosen ? current : '')}
        placeholder={t('importing.guessed', { value: current })}
        onChange={(_, { value }) => setDraft(value)}
        onBlur={settle}
        onKeyDown={({ key }) => key === 'Enter' && settle()}
      />
    </Field>
  );
}

/** One control for each guess that applies to the file's format. */
export function Choices({ preview: { findings }, options, choose }: Choosing): ReactNode {
  const t = useT();
  const { headerRows, dataRows } = findings;
  const shape = (orientation?: string) => SHAPES.find((known) => known === orientation);
  return (
    <>
      {headerRows !== undefined && dataRows && (
        <>
          <Rows
            label={t('importing.headerRows')}
            rows={options.headerRows === undefined ? headerRows : options.headerRows}
            isChosen={options.headerRows !== undefined}
            onChoose={(rows) => choose({ headerRows: rows && { first: rows.first, last: rows.last ?? rows.first } })}
          />
          <Rows
            label={t('importing.dataRows')}
            rows={options.dataRows ? { first: dataRows.first, ...options.dataRows } : dataRows}
            isChosen={options.dataRows !== undefined}
            onChoose={(rows) => choose({ dataRows: rows ?? undefined })}
          />
        </>
      )}
      {findings.orient && (
        <Choice
          label={t('importing.orient')}
          values={dataRows ? SHAPES : SHAPES.filter((value) => value === 'as-is' || value === 'transpose')}
          chosen={shape(options.orient)}
          guess={shape(findings.orient)}
          wordFor={(value) => t(`importing.orient.${value}`)}
          onChoose={(orient) => choose({ orient })}
        />
      )}
      {findings.emptyLabels && (
        <Choice
          label={t('importing.emptyLabels')}
          values={EMPTY_LABELS}
          chosen={options.emptyLabels}
          guess={findings.emptyLabels}
          wordFor={(value) => t(`importing.emptyLabels.${value}`)}
          onChoose={(emptyLabels) => choose({ emptyLabels })}
        />
      )}
      {findings.encoding && (
        <Choice
          label={t('importing.encoding')}
          values={ENCODINGS}
          chosen={options.encoding}
          guess={findings.encoding}
          wordFor={(value) => value.toUpperCase().replace('WINDOWS-', 'CP')}
          onChoose={(encoding) => choose({ encoding })}
        />
      )}
      {findings.delimiter && (
        <Choice
          label={t('importing.delimiter')}
          values={DELIMITERS}
          chosen={options.delimiter}
          guess={findings.delimiter}
          wordFor={(value) => t(`importing.delimiter.${value}`)}
          onChoose={(delimiter) => choose({ delimiter })}
        />
      )}
      {findings.decimalMark && (
        <>
          <Choice
            label={t('importing.decimalMark')}
            values={DECIMAL_MARKS}
            chosen={options.decimalMark}
            guess={findings.decimalMark}
            wordFor={(value) => t(`importing.decimalMark.${value}`)}
            onChoose={(decimalMark) => choose({ decimalMark })}
          />
          <Choice
            label={t('importing.dateOrder')}
            values={DATE_ORDERS}
            chosen={options.dateOrder}
            wordFor={(value) => t(`importing.dateOrder.${value}`)}
            onChoose={(dateOrder) => choose({ dateOrder })}
          />
        </>
      )}
    </>
  );
}
