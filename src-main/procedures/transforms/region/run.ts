import { UserError } from '@shared/errors';
import { bilingual, message, sentenceIf, type Language, type Message, type Wording } from '@shared/locales/text';
import { inLanguage } from '@shared/locales/translate';
import type { region } from '@shared/procedures/transforms/region/declaration';
import { regionsAmong, regionsCalled } from '@shared/regions/gazetteer';
import { groupOf, type Grouping } from '@shared/regions/groupings';
import type { Region } from '@shared/regions/region';
import { cellText } from '@shared/table/cell-text';
import { caseRows, withoutMissingCodes } from '@shared/table/rows';
import { cellAt, columnNamed, textColumn, type Column } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import type { Procedure } from '../../procedure';
import { namerAvoiding } from '../new-columns';
import { newColumnsSentence } from '../record';

const provinceOf = (number: number): Wording => regionsCalled(String(number))[0].name;

const NAMES = {
  code: ({ code }: Region) => code,
  name: ({ name }: Region) => inLanguage(name, 'zh'),
  'full-name': ({ fullName }: Region) => fullName,
  english: ({ name }: Region) => inLanguage(name, 'en'),
};

type Addition = keyof typeof NAMES | 'province' | Grouping;

const isName = (addition: Addition): addition is keyof typeof NAMES => addition in NAMES;
const isGrouping = (addition: Addition): addition is Grouping => !isName(addition) && addition !== 'province';

function valueOf(addition: Addition, place: Region, language: Language): string | null {
  if (isName(addition)) return NAMES[addition](place) || null;
  if (place.province === undefined) return null;
  return inLanguage(addition === 'province' ? provinceOf(place.province) : groupOf(addition, place.province), language);
}

/** Each row's name. A numeric code may carry it as a label. */
function labelsByRow(column: Column): string[] {
  const labels = new Map(column.valueLabels?.map(({ value, label }) => [value, label]));
  return Array.from({ length: column.values.length }, (_, row) => {
    const value = cellAt(column, row);
    return value === null ? '' : (labels.get(value) ?? cellText(column, value));
  });
}

/** Papers differ on the members, so Methods lists them. */
function membersSentence(grouping: Grouping, places: Region[]): Message[] {
  const provinces = [...new Set(places.flatMap(({ province }) => province ?? []))].sort((a, b) => a - b);
  const members = Map.groupBy(provinces, (province) => String(groupOf(grouping, province)));
  const groups = [...members.values()].map((own) =>
    message('region.methods.group', {
      name: bilingual(...groupOf(grouping, own[0])),
      provinces: own.map((province) => bilingual(...provinceOf(province))),
    }),
  );
  return sentenceIf(groups.length > 0, 'region.methods.grouping', { name: message(`region.add.${grouping}`), groups });
}

export const run: Procedure<typeof region> = (table, { variables: [name], add }, context) => {
  const source = withoutMissingCodes(columnNamed(table, name));
  const labels = labelsByRow(source);
  const ofCases = [...new Set(Array.from(caseRows(table), (row) => labels[row]))].filter(Boolean);
  const regions = regionsAmong(ofCases);
  const all = regionsAmong([...new Set(labels)].filter(Boolean));
  if (regions.size === 0) throw new UserError('region.notRegions', { name: titleOf(source) });
  // The values follow the data's language, so that a recipe gives the same ones wherever it runs.
  const language = ofCases.every((label) => /^\d+$/.test(label))
    ? context.language
    : /\p{sc=Han}/u.test(ofCases.join(''))
      ? 'zh'
      : 'en';
  const nameOf = namerAvoiding(table.columns);
  const columns = add.map((addition) => {
    const values = new Map([...all, ...regions].map(([label, place]) => [label, valueOf(addition, place, language)]));
    const column = textColumn(
      nameOf(addition.replace('-', '_')),
      labels.map((label) => values.get(label) ?? null),
    );
    return { ...column, role: 'none' as const, sources: [name], caption: message(`region.add.${addition}`) };
  });
  const unsettled = Map.groupBy(
    ofCases.filter((label) => !regions.has(label)),
    (label) => (regionsCalled(label).length > 0 ? 'region.shared' : 'region.unknown'),
  );
  return {
    blocks: [],
    methods: [
      message('region.methods.names', { names: columns.map(({ caption }) => caption) }),
      ...sentenceIf(add.includes('code'), 'region.methods.code'),
      ...add.filter(isGrouping).flatMap((grouping) => membersSentence(grouping, [...regions.values()])),
    ],
    reading: [newColumnsSentence(columns)],
    warnings: Array.from(unsettled, ([key, names]) => message(key, { names })),
    change: { columns },
  };
};
