import { unwrap } from '@shared/errors';
import type { Bridge } from '@shared/ipc/bridge';
import type { InputOf, OutputOf } from '@shared/ipc/request';
import type { RequestName, Requests } from '@shared/ipc/requests';
import type { ClipboardContent } from '@shared/output/clipboard';
import { noteFault } from './faults';
import { receiveState } from './store';

export type Input<Name extends RequestName> = InputOf<Requests[Name]>;
export type Output<Name extends RequestName> = OutputOf<Requests[Name]>;

export const bridge = (window as unknown as { almanac: Bridge }).almanac;

export async function request<Name extends RequestName>(
  name: Name,
  ...[input]: undefined extends Input<Name> ? [] : [Input<Name>]
): Promise<Output<Name>> {
  const reply = await bridge.request(name, input);
  if (reply.state) receiveState(reply.state);
  if ('failure' in reply) noteFault(name, reply.failure);
  return unwrap(reply) as Output<Name>;
}

export function writeClipboard({ text, html }: ClipboardContent): Promise<void> {
  const blob = (content: string, type: string): Record<string, Blob> => ({ [type]: new Blob([content], { type }) });
  return navigator.clipboard.write([new ClipboardItem({ ...blob(text, 'text/plain'), ...blob(html, 'text/html') })]);
}
