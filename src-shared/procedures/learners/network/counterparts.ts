import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

const trainers = ['lm', 'br', 'scg', 'rp', 'bfg', 'cgf', 'gd', 'gdm', 'gda', 'gdx'];

export const counterparts: Counterpart[] = [
  counterpart(
    'newff feedforwardnet fitnet patternnet nftool nprtool',
    SPSS.neural('Multilayer Perceptron', '多层感知器'),
  ),
  ...trainers.map((trainer) => counterpart(`train${trainer}`, undefined, { trainer })),
];
