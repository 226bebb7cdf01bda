import { advice, measuresOf, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

const MOST_VARIABLES = 50;

export const guide: GuideEntry = {
  relate(data) {
    const variables = measuresOf(data);
    const count = variables.length;
    const why = data.time.length > 0 && !data.repeatsTime ? 'why.correlate.series' : 'why.correlate';
    return ranked(1, onlyIf(count >= 2 && count <= MOST_VARIABLES, advice('correlate', { variables }, why, { count })));
  },
};
