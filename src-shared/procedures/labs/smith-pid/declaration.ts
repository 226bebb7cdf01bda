import { declareProcedure } from '../../declaration';
import { gains, needsThree, number, seed } from '../common';

export const smithPid = declareProcedure({
  id: 'smith-pid',
  menu: 'labs',
  place: 10,
  title: 'smith',
  methods: 'smith.methods',
  steps: { plant: 'lab.step.plant', trial: 'lab.step.trial', control: 'lab.step.control' },
  options: {
    plant: { kind: 'text', label: 'smith.plant', default: '1.2 exp(-60s) / ((90s+1)(20s+1))', required: true },
    gainDrift: number('smith.gainDrift', -35, { min: -90, max: 300 }),
    delayDrift: number('smith.delayDrift', 25, { min: -90, max: 300 }),
    limit: number('smith.limit', 4, { min: 1, max: 100 }),
    changes: number('smith.changes', 12, { min: 2, max: 60, integer: true }, 'trial'),
    disturbance: number('smith.disturbance', -0.1, { min: -2, max: 2 }, 'trial'),
    noise: number('lab.noise', 0.002, { min: 0, max: 0.2 }, 'trial'),
    gains: gains('smith.gains', 'control'),
    learningRate: number('smith.learningRate', null, { min: 0, max: 100 }, 'control'),
    seed: seed('control'),
  },
  check: (options) => needsThree(options.gains),
});
