// SPSS has no ID role, unit or time. They travel as custom attributes of the variables, which it keeps and ignores.
import { MOST_KEYS, type Structure } from '@shared/structure/structure';
import type { Column } from '@shared/table/table';
import type { Role } from '@shared/table/variable';
import { parseKept } from '../parse-kept';
import { ROLE_CODES } from './format';
import { keptTableSchema, keptVariableSchema, type KeptTable, type KeptVariable } from './kept';

const NAMES = { role: '$@Role', id: 'AlmanacID', unit: 'AlmanacUnit', time: 'AlmanacTime', chosen: 'AlmanacChosen' };

const KEPT = 'AlmanacDetails';

/** JSON as an attribute of several short values, without the signs that end a value or an attribute. */
export function keptText(kept: KeptVariable | KeptTable): string {
  const json = JSON.stringify(kept).replace(/['()]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  return `${KEPT}(${json.replace(/.{1,2000}/gsu, "'$&'\n")})`;
}

function keptJson(attributes = ''): string {
  const values = attributes.split(`${KEPT}(`)[1]?.split(')', 1)[0] ?? '';
  return values.replace(/'\n?/g, '');
}

export const readKeptTable = (record: string): KeptTable | undefined => parseKept(keptJson(record), keptTableSchema);

/** As they follow a variable's name. A part of the unit or the time holds its place there, from 1. */
export function attributesText({ name, role }: Column, structure: Structure | undefined, isFirst: boolean): string {
  const placeIn = (names: string[] = []): number => names.indexOf(name) + 1;
  const own = {
    id: Number(role === 'id'),
    unit: placeIn(structure?.unit),
    time: placeIn(structure?.time),
    chosen: Number(isFirst && structure?.chosen === true),
  };
  const entries: [string, number][] = [
    ['role', ROLE_CODES.indexOf(role === 'id' ? 'none' : role)],
    ...Object.entries(own).filter(([, value]) => value > 0),
  ];
  return entries.map(([key, value]) => `${NAMES[key as keyof typeof NAMES]}('${value}'\n)`).join('');
}

/** From the record of all variables' attributes. */
export function readAttributes(
  record: string,
  names: string[],
): { roles: Role[]; structure: Structure; kept: (KeptVariable | undefined)[] } {
  const entries = new Map(record.split(')/').map((entry) => [entry.split(':', 1)[0], entry]));
  const valueOf = (name: string, key: keyof typeof NAMES): number =>
    parseInt(entries.get(name)?.split(`${NAMES[key]}('`)[1] ?? '');
  const marked = (key: keyof typeof NAMES): string[] =>
    names.filter((name) => valueOf(name, key) > 0).sort((a, b) => valueOf(a, key) - valueOf(b, key));
  const roles = names.map((name) => {
    const role = ROLE_CODES[valueOf(name, 'role')] ?? 'input';
    // A role that was changed in SPSS since then stands.
    return role === 'none' && valueOf(name, 'id') > 0 ? 'id' : role;
  });
  const unit = marked('unit').slice(0, MOST_KEYS);
  const time = marked('time')
    .filter((name) => !unit.includes(name))
    .slice(0, MOST_KEYS);
  const kept = names.map((name) => parseKept(keptJson(entries.get(name)), keptVariableSchema));
  return { roles, structure: { unit, time, chosen: marked('chosen').length > 0 || undefined }, kept };
}
