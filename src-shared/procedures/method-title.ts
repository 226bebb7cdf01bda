import type { MessageKey } from '../locales/catalogue';
import { message, type Message } from '../locales/text';
import type { Declaration, RawOptions } from './declaration';

/** The options by which one procedure holds several methods. */
const METHOD_OPTIONS = ['method', 'test'];

export function methodTitle({ title, options: specs }: Declaration, options: RawOptions): Message {
  const [method] = METHOD_OPTIONS.flatMap((name) => {
    const spec = specs[name];
    const isChosen = spec?.kind === 'choice' && options[name] !== spec.default && (spec.when?.(options) ?? true);
    return isChosen ? message(`${spec.label}.${options[name] as string}` as MessageKey) : [];
  });
  return method ? message('result.byMethod', { title: message(title), method }) : message(title);
}
