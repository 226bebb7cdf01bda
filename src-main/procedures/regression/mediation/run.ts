import { MOST_BUNDLES } from '@main/core/statistics/bootstrap-products';
import type { TermTest } from '@main/core/statistics/covariance';
import { normalTwoSided } from '@main/core/statistics/distributions';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Block } from '@shared/output/blocks';
import type { mediation } from '@shared/procedures/regression/mediation/declaration';
import { inPercent, keyedTable, labelled, measuresOf, percentText, pText, under } from '../../common/tables';
import { titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { orBlank } from '../classical';
import { presentEquations } from '../equation-tables';
import { equationSample, fitEquations, oneColumn } from '../equations';
import { limitsOf } from '../net-report';
import { pathDiagram, type Link } from './diagram';
import { bootstrapRoutes, linksOf, productAlong, routesThrough, type Interval } from './indirect';

/** Resampling fewer units or cases than this gives no interval worth printing. */
const FEWEST_DRAWN = 10;

interface Indirect extends Interval {
  title: Text;
  b: number;
  links: Link[];
}

interface Effects {
  total: TermTest;
  direct: TermTest;
  routes: Indirect[];
  together: Indirect;
  /** A share means something only of a total that is clear, and whose parts all pull one way. */
  hasShares: boolean;
}

function effectTable({ total, direct, routes, together, hasShares }: Effects, samples: number): Block {
  const rowOf = (title: Text, { b, se, lower95, upper95 }: Interval & { b: number }, p = NaN) => ({
    title,
    b,
    se: orBlank(se),
    limits: [lower95, upper95].map(orBlank),
    p: orBlank(p),
    share: b / total.b,
  });
  return keyedTable(
    'effects',
    'mediation.effects',
    {
      title: labelled(''),
      b: message('mediation.effect'),
      se: 'se',
      limits: under('stat.interval', 'lower', 'upper'),
      p: 'p',
      share: hasShares && inPercent(message('mediation.share')),
    },
    [
      rowOf(message('mediation.total'), { ...total, ...limitsOf(total) }, total.p),
      rowOf(message('mediation.direct'), { ...direct, ...limitsOf(direct) }, direct.p),
      rowOf(together.title, together),
      ...(routes.length > 1 ? routes.map((route) => rowOf(route.title, route)) : []),
    ],
    { notes: [message('mediation.effectsNote', { count: samples })] },
  );
}

/** The bootstrap alone finds too much in small samples, so a route is claimed only if each of its links is significant too. */
function readingOf({ total, direct, routes, hasShares }: Effects, names: Record<'x' | 'y', Text>): Message[] {
  const tested = (key: 'total' | 'direct', { b, p }: TermTest): Message[] =>
    sentenceIf(p >= 0, `mediation.reading.${key}${p < 0.05 ? '' : 'Unclear'}`, { ...names, b, p: pText(p) });
  return [
    ...tested('total', total),
    ...routes.flatMap(({ title, b, lower95: low, upper95: high, links }) => {
      const values = { route: title, b, low, high };
      if (!(low * high > 0)) return [message('mediation.reading.none', values)];
      if (!links.every(({ p }) => p < 0.05)) return [message('mediation.reading.weak', values)];
      return [
        message('mediation.reading.found', values),
        ...sentenceIf(hasShares, 'mediation.reading.share', { share: percentText(b / total.b) }),
        ...sentenceIf(direct.p < 0.05 && b * direct.b < 0, 'mediation.reading.opposed'),
      ];
    }),
    ...tested('direct', direct),
    message('mediation.reading.causes'),
  ];
}

function sobelOf([a, b]: Link[]): Record<'se' | 'z' | 'p', number> {
  const se = Math.hypot(a.b * b.se, b.b * a.se);
  const z = (a.b * b.b) / se;
  return { se, z, p: normalTwoSided(z) };
}

export const run: Procedure<typeof mediation> = (table, options) => {
  const started = performance.now();
  const { target, inputs, mediators, covariates } = options;
  const chain = options.chain && mediators.length > 1;
  const sample = equationSample(table, [...target, ...inputs, ...mediators, ...covariates], options);
  const variables = [...inputs, ...mediators, ...target].map((name) => oneColumn(sample, [name]));
  const held = sample.columns(covariates);
  const last = variables.length - 1;
  const explaining = (to: number, count: number) => ({
    outcome: variables[to],
    terms: [...variables.slice(0, count), ...held],
  });
  const fitted = fitEquations(
    sample,
    [explaining(last, 1), ...mediators.map((_, at) => explaining(at + 1, chain ? at + 1 : 1)), explaining(last, last)],
    options.errors,
  );
  const drawn = sample.clusters?.count ?? sample.n;
  if (drawn < FEWEST_DRAWN) throw new UserError('mediation.tooFew', { count: drawn, min: FEWEST_DRAWN });
  const linkOf = (from: number, to: number): Link => ({ from, to, ...fitted.fits[to].coefficients[from] });
  const names = variables.map(({ term }) => term.title);
  const paths = routesThrough(mediators.length, chain);
  const [controls, columns] = [held, variables].map((own) => own.map(({ values }) => values));
  const { intervals, count } = bootstrapRoutes(sample, controls, columns, paths, { ...options, chain });
  const routes = paths.map((path, at) => ({
    ...intervals[at],
    title: path.map((place) => translate(names[place], 'en')).join(' → '),
    b: productAlong(path, (from, to) => linkOf(from, to).b),
    links: linksOf(path).map((link) => linkOf(...link)),
  }));
  const [total, direct] = [fitted.fits[0].coefficients[0], linkOf(0, last)];
  const together = {
    ...intervals[routes.length],
    title: message(routes.length > 1 ? 'mediation.allIndirect' : 'mediation.indirect'),
    b: sum(routes.map(({ b }) => b)),
    links: [],
  };
  const effects = {
    total,
    direct,
    routes,
    together,
    hasShares: total.p < 0.05 && [direct, ...routes].every(({ b }) => b * total.b > 0),
  };
  const links = [
    ...new Map(
      [...routes.flatMap((route) => route.links), direct].map((link) => [`${link.from} ${link.to}`, link]),
    ).values(),
  ];
  const roles = { x: names[0], y: names[last] };
  const shown = presentEquations(sample, fitted, options, message('mediation.title', roles));
  const simple = routes.filter((route) => route.links.length === 2);
  const figuresOf = ({ b, se, t, p }: TermTest): object => ({ b, se, t, p });
  return {
    blocks: [
      shown.table,
      effectTable(effects, count),
      pathDiagram(names, links, chain),
      ...shown.details,
      keyedTable(
        'sobel',
        'mediation.sobel',
        { title: labelled(''), se: 'se', z: 'z', p: 'p' },
        simple.map((route) => ({ title: route.title, ...sobelOf(route.links) })),
        { folded: true },
      ),
    ],
    estimates: shown.estimates,
    fitMs: performance.now() - started,
    measures: {
      ...measuresOf([
        ['total', figuresOf(total)],
        ['direct', figuresOf(direct)],
        ['a', figuresOf(simple[0].links[0])],
        ['b', figuresOf(simple[0].links[1])],
        ['sobel', sobelOf(simple[0].links)],
        ...routes.map(({ b, se, lower95, upper95 }, at): [string, object] => [
          `indirect${at + 1}`,
          { b, se, lower95, upper95 },
        ]),
      ]),
      ...intervals[routes.length],
      indirect: together.b,
      proportion: together.b / total.b,
      n: sample.n,
    },
    warnings: sample.warnings,
    methods: [
      ...sentenceIf(mediators.length > 1, chain ? 'mediation.inChain' : 'mediation.inParallel'),
      ...sentenceIf(held.length > 0, 'equations.covariates.methods', { names: titlesOf(table, covariates) }),
      ...shown.methods,
      message('mediation.bootstrap', { count, seed: String(options.seed) }),
      ...sentenceIf(sample.clusters !== undefined, 'mediation.byUnit', { names: sample.clusterNames }),
      ...sentenceIf(drawn > MOST_BUNDLES, 'mediation.bundled', { count: MOST_BUNDLES }),
    ],
    reading: readingOf(effects, roles),
  };
};
