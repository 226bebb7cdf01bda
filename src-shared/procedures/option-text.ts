import { isMessageKey, type MessageKey } from '../locales/catalogue';
import { message, type Text } from '../locales/text';

function related(label: MessageKey, suffix: string, otherwise: string): Text {
  const key = `${label}.${suffix}`;
  return isMessageKey(key) ? message(key) : otherwise;
}

export function helpOf(label: MessageKey): Text {
  return related(label, 'help', '');
}

export function choiceLabel(label: MessageKey, value: string): Text {
  return related(label, value, value);
}

export function flagOf(optionName: string): string {
  return `--${optionName.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Text that is no number is passed on as it is, for the declaration's check to name. */
export function toNumber(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}
