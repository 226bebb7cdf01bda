import { message, type Message } from '@shared/locales/text';
import type { NoteBlock } from '@shared/output/blocks';
import { formatNumber } from '@shared/output/format-number';
import type { Verdict } from '../scoring/verdict';
import { caseCount, guessName, type Assessment } from './findings';

function headline({ standing, rival, mean }: Verdict, guess: Message): { tone: NoteBlock['tone']; text: Message } {
  if (standing === 'better')
    return {
      tone: 'good',
      text: message(rival === 'linear' ? 'verdict.better' : 'verdict.betterThanGuess', { guess }),
    };
  if (mean.standing === 'worse') return { tone: 'bad', text: message('verdict.worseThanGuess', { guess }) };
  if (standing === 'worse') return { tone: 'warning', text: message('verdict.worse') };
  return mean.standing === 'better'
    ? { tone: 'plain', text: message('verdict.same', { guess }) }
    : { tone: 'bad', text: message('verdict.noSkill', { guess }) };
}

export function verdictNote(findings: Assessment, verdict: Verdict | undefined): NoteBlock {
  const { frame, options, stopped } = findings.study;
  if (!verdict)
    return {
      type: 'note',
      id: 'verdict',
      tone: 'warning',
      text: message(stopped ? 'verdict.stoppedUnscored' : 'verdict.unscored'),
    };
  const classifies = frame.task === 'classification';
  const show = (value: number): string => formatNumber(value, classifies ? 'percent' : 'number');
  const guess = guessName(findings);
  const linear = message('verdict.linear');
  const { tone, text } = headline(verdict, guess);
  const measure = classifies
    ? options.classWeights === 'balanced'
      ? 'balancedErrorRate'
      : 'errorRate'
    : frame.targets.length > 1
      ? 'scaledRmse'
      : 'rmse';
  const byGuess = message('verdict.rival', { name: guess, error: show(verdict.mean.error) });
  const byLinear = verdict.linear && message('verdict.rival', { name: linear, error: show(verdict.linear.error) });
  const rivals = byLinear ? message('verdict.both', { byLinear, byGuess }) : byGuess;
  const { low, high } = verdict[verdict.rival]!.gain;
  const values = {
    headline: text,
    count: caseCount(findings, findings.evaluation.model),
    measure: message(`verdict.${measure}`),
    error: show(verdict.error),
    rivals,
    uncertainty:
      Number.isFinite(low + high) && low < high
        ? message(classifies ? 'verdict.uncertainty' : 'verdict.uncertaintyShare', {
            name: verdict.rival === 'linear' ? linear : guess,
            low: formatNumber(low, 'percent'),
            high: formatNumber(high, 'percent'),
          })
        : '',
  };
  return { type: 'note', id: 'verdict', tone, text: message('verdict.text', values) };
}
