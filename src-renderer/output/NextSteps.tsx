import { Button } from '@fluentui/react-components';
import { ArrowRightRegular } from '@fluentui/react-icons';
import type { NextStep } from '@shared/output/result';
import { declarations } from '@shared/procedures/registry';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { openDialog } from '../app/store';
import './next-steps.css';

/** A button for each wizard that a result suggests, which opens it with the suggested settings. */
export function NextSteps({ steps = [], datasetId }: { steps?: NextStep[]; datasetId?: number }): ReactNode {
  const t = useT();
  if (datasetId === undefined) return null;
  const known = steps.flatMap((step) =>
    declarations.filter(({ id }) => id === step.procedure).map(({ title }) => ({ ...step, title })),
  );
  return [...Map.groupBy(known, ({ about }) => t.text(about))].map(([about, own]) => (
    <div key={about} className="next-steps" role="group" aria-label={about}>
      <span className="muted">{about}</span>
      {own.map(({ procedure, options, title, label }, index) => (
        <Button
          key={index}
          size="small"
          icon={<ArrowRightRegular />}
          onClick={() => openDialog({ type: 'wizard', procedure, datasetId, options })}
        >
          {label ? t.text(label) : t(title)}
        </Button>
      ))}
    </div>
  ));
}
