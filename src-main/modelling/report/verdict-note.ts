import { message } from '@shared/locales/text';
import type { NoteBlock } from '@shared/output/blocks';
import type { Verdict } from '../scoring/verdict';
import { guessName, type Assessment } from './findings';

const TONES = {
  better: 'good',
  betterThanGuess: 'good',
  same: 'plain',
  worse: 'warning',
  noSkill: 'bad',
  worseThanGuess: 'bad',
} as const;

function kindOf({ standing, rival, mean }: Verdict): keyof typeof TONES {
  if (standing === 'better') return rival === 'linear' ? 'better' : 'betterThanGuess';
  if (mean.standing === 'worse') return 'worseThanGuess';
  if (mean.standing === 'same') return 'noSkill';
  return standing;
}

/** In plain words, for the window. Where a model is fitted to study effects, poor prediction does not condemn it. */
export function verdictNote(findings: Assessment, purpose: 'prediction' | 'effects' = 'prediction'): NoteBlock {
  const { verdict } = findings.evaluation;
  const note = { type: 'note', id: 'verdict' } as const;
  if (!verdict)
    return {
      ...note,
      tone: 'warning',
      text: message(findings.study.stopped ? 'verdict.stoppedUnscored' : 'verdict.unscored'),
    };
  const [kind, values] = [kindOf(verdict), { guess: guessName(findings) }];
  if (purpose === 'prediction') return { ...note, tone: TONES[kind], text: message(`verdict.${kind}`, values) };
  const predicts = verdict.mean.standing === 'better';
  return {
    ...note,
    tone: predicts ? 'good' : 'warning',
    text: message(predicts ? 'verdict.alsoPredicts' : 'verdict.onlyExplains', values),
  };
}
