import { advice, canForecast, forReview, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  forecast: (data, chosen) =>
    ranked(
      1,
      onlyIf(
        canForecast(data, chosen) && data.repeatsTime,
        forReview(
          advice('aggregate', { by: data.time, variables: [chosen] }, 'why.repeatedTimes', { time: data.time }),
        ),
      ),
    ),
};
