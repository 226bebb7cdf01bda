// The learners that are compared, each with its settings: from the list, or from lines such as "PSO-BP: network swarm=pso".
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { NextStep } from '@shared/output/result';
import type { DataOutline, Declaration, Option, RawOptions } from '../../declaration';
import type { LearnerId } from '../../learner-tags';
import { outputOptions, roleOptions, validationOptions } from '../../modelling-options';
import { flagOf, toNumber, toNumbers } from '../../option-text';
import { resolveOptions } from '../../resolve-options';
import { anfis } from '../anfis/declaration';
import { boosting } from '../boosting/declaration';
import { classic } from '../classic/declaration';
import { elm } from '../elm/declaration';
import { forest } from '../forest/declaration';
import { neighbours } from '../neighbours/declaration';
import { network } from '../network/declaration';
import { radial } from '../rbf/declaration';
import { svm } from '../svm/declaration';
import { tree } from '../tree/declaration';

const MOST_LINES = 20;
const PROCEDURES: Declaration[] = [network, svm, forest, boosting, elm, tree, radial, neighbours, classic, anfis];
/** What all the learners of a comparison have in common, and what has no place in one. */
const SHARED = { ...roleOptions, ...validationOptions, ...outputOptions, searchRepeats: true, radial: true };

/** The hybrids of engineering papers. Plain BP differs from them only in how its weights start. */
export const PRESETS = {
  bp: 'network --epochs 1000',
  'ga-bp': 'network --genetic start',
  'pso-bp': 'network --swarm pso',
  'ssa-bp': 'network --swarm ssa',
  'gwo-bp': 'network --swarm gwo',
  'woa-bp': 'network --swarm woa',
  'pso-svm': 'svm --swarm pso',
} as const;
type Preset = keyof typeof PRESETS;

export interface Rival {
  /** What `keep` and the measures call it. */
  id: string;
  name: Text;
  learner: LearnerId;
  /** All its procedure's options, and those of them that were given. Without these it has its defaults. */
  configuration?: { settings: RawOptions; given: [Option, unknown][] };
}

interface Choices extends RawOptions {
  learners: (LearnerId | Preset)[];
  configured: string;
}

/** A line may give a setting as `max-fail=8`, or as the command line does. */
const spelt = (name: string): string => flagOf(name).slice(2);

const ownOptions = ({ options }: Declaration): [string, Option][] =>
  Object.entries(options).filter(([name]) => !(name in SHARED));

function learnerOf({ id }: Declaration, settings: RawOptions): LearnerId {
  if (id === 'elm') return settings.kernel === 'rbf' ? 'kelm' : 'elm';
  return (['rbf', 'neighbours', 'classic'].includes(id) ? settings.method : id) as LearnerId;
}

function valueOf(text: string, spec: Option): unknown {
  if (spec.kind === 'boolean') return ['', 'true', 'false'].includes(text) ? text !== 'false' : text;
  if (spec.kind === 'numbers') return toNumbers(text, spec);
  return spec.kind === 'number' ? toNumber(text, spec) : text;
}

function configure(
  command: string,
  { target, inputs }: RawOptions,
  data: DataOutline,
): Pick<Rival, 'learner' | 'configuration'> {
  const [id, ...flags] = command.trim().split(/\s+(?=--|[a-z-]+\s*=)/);
  const procedure = PROCEDURES.find((own) => own.id === id);
  if (!procedure) throw new UserError('compare.unknownProcedure', { id, ids: PROCEDURES.map((own) => own.id) });
  const specs = ownOptions(procedure);
  const given = flags.map((text): [string, unknown] => {
    const [, flag, value] = /^-*([^\s=]*)[\s=]*(.*)$/.exec(text)!;
    const found = specs.find(([name]) => spelt(name) === flag);
    if (!found) throw new UserError('compare.unknownFlag', { flag, flags: specs.map(([name]) => spelt(name)) });
    return [found[0], valueOf(value, found[1])];
  });
  const settings = resolveOptions(procedure, { ...Object.fromEntries(given), target, inputs }, data, spelt);
  return {
    learner: learnerOf(procedure, settings),
    configuration: {
      settings,
      given: given.flatMap(([name]) => (settings[name] === null ? [] : [[procedure.options[name], settings[name]]])),
    },
  };
}

export function rivalsOf(options: Choices, data: DataOutline): Rival[] {
  const listed = [...new Set(options.learners)].map((id): Rival => {
    const own = id in PRESETS ? configure(PRESETS[id as Preset], options, data) : { learner: id as LearnerId };
    return { id, name: message(`learner.${id}`), ...own };
  });
  const lines = options.configured
    .split(/[\r\n;；]/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length > MOST_LINES)
    throw new UserError('option.tooMany', { option: message('compare.configured'), max: MOST_LINES });
  const configured = lines.map((line): Rival => {
    const colon = line.search(/[:：]/);
    const command = line.slice(colon + 1).trim();
    const id = line.slice(0, Math.max(0, colon)).trim() || command;
    try {
      return { id, name: id, ...configure(command, options, data) };
    } catch (error) {
      throw error instanceof UserError ? new UserError('compare.inLine', { line, problem: error.detail }) : error;
    }
  });
  const rivals = [...listed, ...configured];
  const repeated = rivals.find(({ id }, place) => rivals.findIndex((other) => other.id === id) < place);
  if (repeated) throw new UserError('compare.sameName', { name: repeated.id });
  return rivals;
}

/** Leads from a learner that was set up by hand to a comparison that includes it. */
export function comparisonStep(learner: LearnerId, options: RawOptions): NextStep[] {
  const procedure = PROCEDURES.find(
    (own) => Object.keys(own.options).every((name) => name in options) && learnerOf(own, options) === learner,
  );
  const flags = (procedure ? ownOptions(procedure) : [])
    .filter(([name, spec]) => 'default' in spec && options[name] !== spec.default)
    .map(([name]) => `${spelt(name)}=${String(options[name])}`);
  if (flags.length === 0) return [];
  const shared = Object.keys({ ...roleOptions, ...validationOptions }).map((name) => [name, options[name]]);
  const configured = [procedure!.id, ...flags].join(' ');
  return [
    { about: message('compare.next'), procedure: 'compare', options: { ...Object.fromEntries(shared), configured } },
  ];
}
