import { advice, measuresOf, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

const FEWEST_ROWS = 100;

export const guide: GuideEntry = {
  cluster(data) {
    const variables = measuresOf(data);
    return ranked(
      2,
      onlyIf(
        data.rowCount >= FEWEST_ROWS && variables.length > 2,
        advice('som', { variables, identifier: data.name.slice(0, 1) }, 'why.som'),
      ),
    );
  },
};
