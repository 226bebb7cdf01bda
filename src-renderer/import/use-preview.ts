import { attempt, type Failure } from '@shared/errors';
import type { ImportOptions, Source } from '@shared/import/options';
import type { ImportPreview } from '@shared/import/preview';
import { useEffect, useState } from 'react';
import { request } from '../app/api';
import { cancelJob } from '../app/jobs';

interface Question {
  sources: Source[];
  options?: ImportOptions;
  part: number;
}

interface PreviewState {
  /** The last one that could be made, which stays on screen beside a failure so that the choice can be undone. */
  preview?: ImportPreview;
  failure?: Failure;
  recall?: ImportPreview['recall'];
  answered?: Question;
}

export function usePreview(
  sources: Source[],
  options: ImportOptions | undefined,
  part: number,
): PreviewState & { busy: boolean } {
  const [state, setState] = useState<PreviewState>({});
  useEffect(() => {
    const answered = { sources, options, part };
    let jobId: string | undefined = crypto.randomUUID();
    const asked = request('import.preview', { jobId, ...answered });
    void attempt(() => asked).then((result) => {
      if (!jobId) return;
      jobId = undefined;
      setState(({ preview, recall }) =>
        'value' in result
          ? { answered, preview: result.value, recall: result.value.recall ?? recall }
          : { answered, preview, recall, failure: result.failure },
      );
    });
    return () => {
      if (jobId) cancelJob(jobId);
      jobId = undefined;
    };
  }, [sources, options, part]);
  const { answered } = state;
  return { ...state, busy: answered?.sources !== sources || answered.options !== options || answered.part !== part };
}

/** What each control of the dialog works from. */
export interface Choosing {
  preview: ImportPreview;
  options: ImportOptions;
  choose: (changes: ImportOptions) => void;
}
