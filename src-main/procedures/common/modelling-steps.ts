import { message } from '@shared/locales/text';
import type { NextStep } from '@shared/output/result';
import type { ModellingOptions } from '@shared/procedures/modelling-options';
import type { Column } from '@shared/table/table';

const MOST_SELECTED = 1000;

interface Screening {
  target: Column;
  classCount?: number;
  /** Every variable that was looked at. */
  candidates: string[];
  keptCount: number;
  method?: Pick<ModellingOptions, 'select' | 'selectCount'>;
}

/**
 * The models that screened variables go on to. Each gets all the candidates and screens them again within every fold:
 * handed only those that passed, it would be tested on the rows that chose them.
 */
export function modellingSteps({ target, classCount = 0, candidates, keptCount, method }: Screening): NextStep[] {
  if (keptCount === 0 || target.type === 'date') return [];
  const selection = method ?? { select: 'significant', selectCount: Math.min(keptCount, MOST_SELECTED) };
  const options = { target: [target.name], inputs: candidates, ...selection };
  const network = { ...options, ...(classCount > 2 && { task: 'classification' }) };
  const about = message('selection.goOn', { count: keptCount });
  return [
    { about, procedure: 'network', options: network },
    { about, procedure: classCount > 0 ? 'logistic' : 'linear', options },
    ...(keptCount > 2
      ? [{ about: message('selection.goOnCondensed'), procedure: 'network', options: { ...network, reduce: 'factor' } }]
      : []),
  ];
}
