import { declareProcedure } from '../../declaration';
import { gains, needsThree, number, seed } from '../common';

export const pendulum = declareProcedure({
  id: 'pendulum',
  menu: 'labs',
  place: 20,
  title: 'pendulum',
  methods: 'pendulum.methods',
  main: ['position'],
  steps: { plant: 'lab.step.plant', trial: 'lab.step.trial', control: 'lab.step.control' },
  options: {
    cartMass: number('pendulum.cartMass', 3, { min: 0.01, max: 1000 }),
    poleMass: number('pendulum.poleMass', 0.1, { min: 0.001, max: 1000 }),
    length: number('pendulum.length', 0.5, { min: 0.1, max: 5 }),
    gravity: number('pendulum.gravity', 9.8, { min: 1, max: 30 }),
    target: number('pendulum.target', 0.5, { min: -10, max: 10 }, 'trial'),
    push: number('pendulum.push', 10, { min: -1e4, max: 1e4 }, 'trial'),
    massChange: number('pendulum.massChange', 30, { min: 0, max: 90 }, 'trial'),
    noise: number('lab.noise', 0.001, { min: 0, max: 0.2 }, 'trial'),
    limit: number('pendulum.limit', 20, { min: 0.1, max: 1e5 }, 'control'),
    angleGains: gains('pendulum.angleGains', 'control'),
    positionGains: gains('pendulum.positionGains', 'control'),
    seed: seed('control'),
  },
  check: (options) => needsThree(options.angleGains, options.positionGains),
});
