import type { ReportChoices } from '@shared/report/presentation';
import { useApp } from '../app/store';
import { useRequest } from '../app/use-request';

/** Undefined until it has been read. */
export function useReport(): ReportChoices | undefined {
  const revision = useApp(({ items }) => items.find(({ kind }) => kind === 'report')?.revision);
  return useRequest('report.read', undefined, revision).value;
}
